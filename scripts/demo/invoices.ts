import type { Demo } from '.';

export const order = 60;

export default async function addInvoices({ admin }: Demo): Promise<void> {
  const invoicing = {
    taxMode: 'STANDARD',
    taxNumber: '00/000/00000',
    closingNote: 'Dies ist eine Beispielrechnung mit erfundenen Angaben.',
  };
  await admin.call('saveSetting', {
    input: { settingKey: 'invoicing', settingValue: JSON.stringify(invoicing) },
  });

  const { items } = await admin.call<{ items: { id: string }[] }>('bookingsByStatus', {
    status: 'COMPLETED',
    sortDirection: 'DESC',
    limit: 1,
  });
  for (const { id } of items) await admin.call('issueInvoice', { input: { bookingId: id } });
}
