import { describe, expect, it } from 'vitest';
import { girocodePayload, paymentReference } from './girocode';

const transfer = {
  holder: 'Erika Müstermann',
  iban: 'de89 3704 0044 0532 0130 00',
  amountCents: 24_990,
  reference: 'Buchung 7F3A9C',
};

describe('GiroCode', () => {
  it('puts each value on the line that the EPC guideline gives it', () => {
    expect(girocodePayload({ ...transfer, bic: 'cobadeffxxx' })).toBe(
      'BCD\n002\n1\nSCT\nCOBADEFFXXX\nErika Müstermann\nDE89370400440532013000\nEUR249.90\n\n\nBuchung 7F3A9C',
    );
  });

  it('keeps a line break in a name from shifting the account and the amount', () => {
    const lines = girocodePayload({ ...transfer, holder: 'Erika\r\nDE00 1' }).split('\n');
    expect(lines.slice(5, 8)).toEqual(['Erika DE00 1', 'DE89370400440532013000', 'EUR249.90']);
  });

  it.each([
    { amountCents: 0 },
    { amountCents: -5 },
    { amountCents: 1.5 },
    { iban: ' ' },
    { holder: '' },
    { holder: '€'.repeat(70), reference: '€'.repeat(140) },
  ])('gives no code for %o', (change) => {
    expect(girocodePayload({ ...transfer, ...change })).toBeUndefined();
  });

  it('names the booking and its arrival in the reference', () => {
    const booking = { id: '7f3a9c21-0000-4000-8000-000000000000', checkInDate: '2027-07-03' };
    expect(paymentReference(booking)).toBe('Buchung 7F3A9C Anreise 03.07.2027');
  });
});
