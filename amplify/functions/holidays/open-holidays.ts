import { z } from 'zod';
import type { DayRange } from '#domain/days/day-runs';
import type { HolidayRegion } from '#domain/holidays/regions';
import type { SchoolHoliday } from '#domain/holidays/school-holidays';
import { LIMITS } from '#domain/limits';
import type { Parsed } from '#domain/parsed';

const TIMEOUT_MS = 10_000;

const answerSchema = z
  .array(
    z.object({
      id: z.string().max(200),
      startDate: z.iso.date(),
      endDate: z.iso.date(),
      name: z.array(z.object({ language: z.string(), text: z.string() })),
    }),
  )
  .max(200);

function toHoliday({ id, startDate, endDate, name }: z.output<typeof answerSchema>[number]) {
  const { text = 'Ferien' } = name.find(({ language }) => language === 'DE') ?? name[0] ?? {};
  return { id, name: text.slice(0, LIMITS.name), from: startDate, to: endDate };
}

function queryOf(region: HolidayRegion, { from, to }: DayRange): string {
  const country = region.slice(0, 2);
  return new URLSearchParams({
    countryIsoCode: country,
    // The Dutch school regions are no provinces.
    [country === 'NL' ? 'groupCode' : 'subdivisionCode']: region,
    languageIsoCode: 'DE',
    validFrom: from,
    validTo: to,
  }).toString();
}

const failure = (message: string) => ({ ok: false, message }) as const;

export async function fetchSchoolHolidays(
  region: HolidayRegion,
  range: DayRange,
): Promise<Parsed<SchoolHoliday[]>> {
  const address = process.env.OPEN_HOLIDAYS_URL;
  if (!address) return failure('Diese Installation ruft keine Ferien ab.');
  const response = await fetch(`${address}/SchoolHolidays?${queryOf(region, range)}`, {
    headers: { Accept: 'application/json' },
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => undefined);
  if (!response) return failure('OpenHolidays ist nicht erreichbar.');
  if (!response.ok) return failure(`OpenHolidays meldet den Fehler ${response.status}.`);
  const { data } = answerSchema.safeParse(await response.json().catch(() => undefined));
  if (!data) return failure('Die Antwort von OpenHolidays ist nicht lesbar.');
  const holidays = data.map(toHoliday).filter(({ from, to }) => from <= to);
  // No region goes three years without holidays, so this must not wipe the stored ones.
  if (holidays.length === 0) return failure('OpenHolidays nennt keine Ferien.');
  return { ok: true, value: holidays };
}
