import { ConditionalCheckFailedException } from '@aws-sdk/client-dynamodb';
import { paginateScan, PutCommand } from '@aws-sdk/lib-dynamodb';
import type { Mask } from '#domain/secrets/mask-secrets';
import { maskedFields } from '#domain/secrets/masked-fields';
import type { ModelName } from '../../data/rows';
import { documents, tableName } from '../../shared/tables';

/** Not through `transact`: hiding a word is no edit, and must not make a host's open form stale. */
export async function maskTable(model: ModelName, mask: Mask): Promise<void> {
  const TableName = tableName(model);
  const pages = paginateScan({ client: documents }, { TableName, ConsistentRead: true });
  for await (const { Items = [] } of pages) {
    for (const row of Items as Record<string, unknown>[]) {
      const fields = maskedFields(row, mask);
      if (Object.keys(fields).length === 0) continue;
      const put = new PutCommand({
        TableName,
        Item: { ...row, ...fields, revision: crypto.randomUUID() },
        ConditionExpression:
          'attribute_exists(id) AND (attribute_not_exists(revision) OR revision = :revision)',
        ExpressionAttributeValues: { ':revision': row.revision ?? '' },
      });
      await documents.send(put).catch((error: unknown) => {
        // It was changed or erased meanwhile. The next run sees what is left.
        if (!(error instanceof ConditionalCheckFailedException)) throw error;
      });
    }
  }
}
