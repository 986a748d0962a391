import { extractText } from 'unpdf';

export const ADDRESS = { street: 'Musterweg 1', postalCode: '12345', city: 'Musterstadt' };

export const saveSetting = ({ admin }, settingKey, value) =>
  admin.call('saveSetting', { input: { settingKey, settingValue: JSON.stringify(value) } });

/** Everything that the hosts must have entered before a first invoice. */
export async function setUpInvoicing(backend, taxMode) {
  const hosts = {
    names: 'Erika und Max Mustermann',
    street: 'Am Beispieldeich 2',
    postalCode: '54321',
    city: 'Beispielsiel',
  };
  await saveSetting(backend, 'hosts', { ...hosts, email: 'gastgeber@example.org' });
  await saveSetting(backend, 'bankAccount', {
    accountHolder: 'Erika Mustermann',
    iban: 'DE89370400440532013000',
  });
  await saveSetting(backend, 'invoicing', { taxMode, taxNumber: '11/111/11111' });
}

/** The text of each page, with white space collapsed. */
export async function pdfPages(bytes) {
  const { text } = await extractText(new Uint8Array(bytes));
  return text.map((page) => page.replace(/\s+/g, ' '));
}
