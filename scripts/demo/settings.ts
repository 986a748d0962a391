import type { Demo } from '.';

export const order = 10;

const SETTINGS = {
  hosts: {
    names: 'Erika und Max Mustermann',
    street: 'Musterweg 1',
    postalCode: '12345',
    city: 'Musterstadt',
    email: 'gastgeber@example.org',
    phone: '01234 567890',
  },
  bankAccount: {
    accountHolder: 'Erika Mustermann',
    iban: 'DE89370400440532013000',
    bankName: 'Musterbank',
  },
};

export default async function addHosts({ admin }: Demo): Promise<void> {
  for (const [settingKey, value] of Object.entries(SETTINGS)) {
    await admin.call('saveSetting', { input: { settingKey, settingValue: JSON.stringify(value) } });
  }
}
