import { ConditionalCheckFailedException } from '@aws-sdk/client-dynamodb';
import { UpdateCommand } from '@aws-sdk/lib-dynamodb';
import { settleFromOf } from '#domain/bookings/loose-ends';
import { berlinDay } from '#domain/days/berlin-time';
import { allRows, documents, tableName } from '../../shared/tables';

/**
 * Bookings of the first release lack the key by which "Heute" finds their resort tax and refunds.
 * Each run looks anew, since a backup of that release may be restored at any time. Not through
 * `transact`, which would make each of them look changed today.
 */
export async function indexOlderBookings(): Promise<void> {
  const today = berlinDay(new Date());
  for (const booking of await allRows('Booking')) {
    const settleFrom = booking.settleFrom ? undefined : settleFromOf(booking, today);
    if (!settleFrom) continue;
    const update = new UpdateCommand({
      TableName: tableName('Booking'),
      Key: { id: booking.id },
      UpdateExpression: 'SET settleFrom = :settleFrom',
      ConditionExpression: 'updatedAt = :read',
      ExpressionAttributeValues: { ':settleFrom': settleFrom, ':read': booking.updatedAt },
    });
    await documents.send(update).catch((error: unknown) => {
      // Whoever changed it meanwhile has set the key.
      if (!(error instanceof ConditionalCheckFailedException)) throw error;
    });
  }
}
