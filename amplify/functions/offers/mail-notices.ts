import { Refusal } from '#domain/refusal';
import { reportFailure } from '../../shared/report-failure';

/** What is stored stays stored: a mail that fails becomes a notice for the host. */
export async function mailNotices(send: () => Promise<void>, remedy: string): Promise<string[]> {
  try {
    await send();
    return [];
  } catch (error) {
    if (!(error instanceof Refusal)) reportFailure('Mail to a guest', error);
    const cause = error instanceof Refusal ? `${error.message} ` : '';
    return [`Die E-Mail an den Gast ging nicht hinaus. ${cause}${remedy}`];
  }
}
