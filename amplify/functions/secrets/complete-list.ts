import { paginateScan } from '@aws-sdk/lib-dynamodb';
import { secretsInLetter } from '#domain/secrets/find-secrets';
import { completedSecrets, SECRET_LIST } from '#domain/secrets/stored-secrets';
import { GUEST_MAILS_SETTING } from '#domain/timed-mails/guest-mails-setting';
import { documents, tableName } from '../../shared/tables';
import { transact } from '../../shared/transact';

async function sentSecrets(): Promise<string[]> {
  const scan = {
    TableName: tableName('ContactCommunication'),
    FilterExpression: 'direction = :out AND isAutomatic = :yes',
    ExpressionAttributeValues: { ':out': 'OUTBOUND', ':yes': true },
    ProjectionExpression: 'content',
  };
  const found: string[] = [];
  for await (const { Items = [] } of paginateScan({ client: documents }, scan))
    found.push(...Items.flatMap(({ content }) => secretsInLetter(String(content))));
  return found;
}

/** Comes first: masking a mail destroys the only trace of a code that was changed since. */
export async function completeList(): Promise<void> {
  const sent = await sentSecrets();
  await transact(async (tx) => {
    const known = (await tx.get('SecretList', SECRET_LIST))?.secrets ?? [];
    const setting = await tx.guard('PrivateSetting', GUEST_MAILS_SETTING.key);
    const secrets = completedSecrets({ known, sent, settingValue: setting?.settingValue });
    if (secrets) tx.put('SecretList', { id: SECRET_LIST, secrets });
  });
}
