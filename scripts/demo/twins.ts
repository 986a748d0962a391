import type { Demo } from '.';

/** A known caller writes under another spelling, so that both pages show the likely twin. */
export default async function addTwin({ admin }: Demo): Promise<void> {
  await admin.call('createContact', {
    input: {
      firstName: 'Juergen',
      lastName: 'Mustermueller',
      email: 'j.mustermueller@example.org',
      status: 'INTERESSENT',
      source: 'EMAIL',
    },
  });
}
