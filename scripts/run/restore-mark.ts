import { DynamoDB } from '@aws-sdk/client-dynamodb';
import { marshall, unmarshall } from '@aws-sdk/util-dynamodb';
import { UPKEEP } from '#domain/upkeep/upkeep';
import { commandLine } from './command-line';

export const MARK = { model: 'Upkeep', id: UPKEEP.restore };

export interface RestoreMark {
  archiveFile: string;
  archiveChecksum: string;
  /** Where `recover --apply` saves what the archive replaces. */
  savedTo?: string;
}

/** The record that says that a restore is unfinished. While it exists, the functions stand still. */
export function restoreMarkOf(backend: { client: object; tableSuffix: string }) {
  const client = new DynamoDB(backend.client);
  const { model, id } = MARK;
  const [TableName, Key] = [model + backend.tableSuffix, marshall({ id })];
  return {
    async read(): Promise<RestoreMark | undefined> {
      const { Item } = await client.getItem({ TableName, Key, ConsistentRead: true });
      return Item && (unmarshall(Item) as RestoreMark);
    },
    async set({ archiveFile, archiveChecksum, savedTo }: RestoreMark): Promise<void> {
      const time = new Date().toISOString();
      const row = { id, __typename: model, createdAt: time, updatedAt: time, findings: [] };
      const Item = marshall({ ...row, archiveFile, archiveChecksum, ...(savedTo && { savedTo }) });
      await client.putItem({ TableName, Item });
    },
    clear: () => client.deleteItem({ TableName, Key }),
  };
}

/** For whoever runs a command on a half-restored backend, which `flag` and `place` name. */
export function describeUnfinished(
  { archiveFile, savedTo }: RestoreMark,
  flag: '--data' | '--aws',
  place: string,
): string {
  const words = [archiveFile, flag, place];
  const command = savedTo
    ? commandLine('recover', ['--apply', ...words])
    : commandLine('restore', words);
  return [
    'A restore is unfinished. Until it ends, availability is unknown and nothing can be confirmed or changed.',
    'Enquiries and mail are kept for afterwards. Unless it is still running, repeat it:',
    `  ${command}`,
  ].join('\n');
}
