import type { Enquiry } from '#domain/enquiries/enquiry';
import { storeEnquiry } from '../../shared/enquiries/store-enquiry';
import { idFrom } from '../../shared/ids';
import { parkDuringRestore, parkedWork } from '../../shared/parked-work';
import { withoutFailing } from '../../shared/report-failure';
import { transact } from '../../shared/transact';
import { announceEnquiry } from './announce-enquiry';
import { countFromSource, networkOf } from './enquiry-limits';

interface Parked {
  enquiry: Enquiry;
  /** Stands for the sender's address, which is never stored. */
  source: string;
}

/** Says whether an unfinished restore has made the enquiry wait. */
export function parkEnquiry(enquiry: Enquiry, sourceAddress: string): Promise<boolean> {
  const parked: Parked = { enquiry, source: idFrom(networkOf(sourceAddress)) };
  const id = `enquiry/${idFrom(JSON.stringify(enquiry))}`;
  return parkDuringRestore(id, parked, (tx) => countFromSource(tx, sourceAddress));
}

/** They are not checked again: an arrival that has passed meanwhile is no reason to lose one. */
export async function takeParkedEnquiries(): Promise<void> {
  for (const { id, payload } of await parkedWork()) {
    const { enquiry, source } = JSON.parse(payload) as Parked;
    await withoutFailing('takeParkedEnquiry', () =>
      transact(async (tx) => {
        if (!(await tx.get('ParkedWork', id))) return;
        await tx.delete('ParkedWork', id);
        const contact = await storeEnquiry(tx, enquiry);
        if (contact) await announceEnquiry(tx, enquiry, contact.id, source);
      }),
    );
  }
}
