import type { Tariff } from '../pricing/tariff';

export const STANDARD_SURCHARGE_EUROS = 40;

export function standardTariffs(year: number): Tariff[] {
  const season = (name: string, rate: number, priority: number, from: string, to: string) => ({
    name,
    baseRatePerNight: rate,
    shortStayRatePerNight: rate + STANDARD_SURCHARGE_EUROS,
    shortStayNights: 2,
    extraPersonRate: 10,
    extraAdultRate: 20,
    cleaningFee: 0,
    minimumStay: 3,
    maxGuests: 3,
    validFrom: `${year}-${from}`,
    validTo: `${to < from ? year + 1 : year}-${to}`,
    priority,
    isActive: true,
    isSpecialOffer: false,
  });
  return [
    season('Nebensaison', 99, 0, '01-01', '12-31'),
    season('Zwischensaison', 109, 5, '04-01', '10-31'),
    season('Hauptsaison', 119, 10, '07-01', '08-31'),
    { ...season('Weihnachten und Silvester', 140, 20, '12-22', '01-02'), isActive: false },
    {
      ...season('Sonderangebot', 89, 100, '11-01', '11-30'),
      isActive: false,
      isSpecialOffer: true,
    },
  ];
}
