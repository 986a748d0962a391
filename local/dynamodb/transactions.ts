import { AwsError } from '../aws/service';
import type { TableDescription } from '../templates/description';
import { keyOf, type Dynalite, type Item, type Write } from './dynalite';
import { refuseEmptyIndexKeys } from './empty-keys';

export interface ItemInput {
  TableName: string;
  Key?: Item;
  Item?: Item;
  ReturnValuesOnConditionCheckFailure?: string;
}

export type TransactItem = Partial<
  Record<'Put' | 'Update' | 'Delete' | 'ConditionCheck' | 'Get', ItemInput>
>;

const MAX_ITEMS = 100;
const MAX_BYTES = 4 * 1024 * 1024;
const CONDITION_FAILED = 'ConditionalCheckFailedException';

const invalid = (message: string) => new AwsError('ValidationException', message);

export const partsOf = (items: TransactItem[] = []) =>
  items.flatMap((item) => Object.entries(item));

/** Works out what item writes and transactions would change, without committing it. */
export class WritePlanner {
  constructor(
    private readonly store: Dynalite,
    private readonly tables: TableDescription[],
  ) {}

  /** As dynalite does it, plus the item that a failed condition can ask to see. */
  async item(operation: string, input: ItemInput, writes: Write[]): Promise<object> {
    try {
      const planned: Write[] = [];
      const result = await this.store.run<object>(operation, input, planned);
      refuseEmptyIndexKeys(planned, this.tables);
      writes.push(...planned);
      return result;
    } catch (error) {
      const wanted = input.ReturnValuesOnConditionCheckFailure === 'ALL_OLD';
      if (!wanted || !(error instanceof AwsError) || error.code !== CONDITION_FAILED) throw error;
      const { Item } = await this.store.run<{ Item?: Item }>('GetItem', {
        TableName: input.TableName,
        Key: this.primaryKey(input),
      });
      throw new AwsError(error.code, error.message, 400, { Item });
    }
  }

  async transaction(items: TransactItem[] | undefined, writes: Write[]): Promise<void> {
    const parts = partsOf(items);
    if (parts.length < 1 || parts.length > MAX_ITEMS) {
      throw invalid(`A transaction must have between 1 and ${MAX_ITEMS} items.`);
    }
    if (Buffer.byteLength(JSON.stringify(items)) > MAX_BYTES) {
      throw invalid('Transaction request cannot be larger than 4 MB');
    }
    const reasons: { Code: string }[] = [];
    for (const [kind, input] of parts) reasons.push(await this.part(kind, input, writes));

    const keys = parts.map(([, input]) => this.identity(input));
    if (new Set(keys).size < keys.length) {
      throw invalid('Transaction request cannot include multiple operations on one item');
    }
    if (reasons.every(({ Code }) => Code === 'None')) return;
    throw new AwsError(
      'TransactionCanceledException',
      `Transaction cancelled, please refer cancellation reasons for specific reasons [${reasons.map(({ Code }) => Code).join(', ')}]`,
      400,
      { CancellationReasons: reasons },
    );
  }

  private async part(kind: string, input: ItemInput, writes: Write[]) {
    try {
      // A condition check is a conditional delete whose writes are thrown away.
      if (kind === 'ConditionCheck') await this.item('DeleteItem', input, []);
      else await this.item(`${kind}Item`, input, writes);
      return { Code: 'None' };
    } catch (error) {
      if (!(error instanceof AwsError) || error.code !== CONDITION_FAILED) throw error;
      return { Code: 'ConditionalCheckFailed', Message: error.message, ...error.details };
    }
  }

  private table({ TableName }: ItemInput): TableDescription {
    const table = this.tables.find((candidate) => candidate.TableName === TableName);
    if (!table) throw new AwsError('ResourceNotFoundException', 'Requested resource not found');
    return table;
  }

  private primaryKey(input: ItemInput): Item {
    const names = this.table(input).KeySchema.map(({ AttributeName }) => AttributeName);
    const attributes = Object.entries(input.Key ?? input.Item ?? {});
    return Object.fromEntries(attributes.filter(([name]) => names.includes(name)));
  }

  private identity(input: ItemInput): string {
    return `${input.TableName}/${keyOf(this.primaryKey(input), this.table(input))}`;
  }
}
