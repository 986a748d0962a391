import type { Day } from '../days/day';

export const NATIONALITY_LABELS = {
  GERMAN: 'Alle haben die deutsche Staatsangehörigkeit',
  FOREIGN: 'Mindestens eine Person hat sie nicht',
} as const;
type Nationality = keyof typeof NATIONALITY_LABELS;

export interface CheckInAnswers {
  arrivalTime?: string | null;
  companions?: string | null;
  nationality?: Nationality | null;
  wantsTravelCot?: boolean | null;
  wantsHighChair?: boolean | null;
  message?: string | null;
}

export interface StoredCheckIn extends CheckInAnswers {
  /** The day of arrival that the answers were given for. */
  forArrival: Day;
  signedOn?: Day | null;
  version: number;
}

/** A check-in as it holds for the booking's present dates. */
export interface CheckIn extends CheckInAnswers {
  /** 0 while nobody has answered. */
  version: number;
  /** Nothing is left to ask the guest. */
  isComplete: boolean;
  /** The stay was moved after the answers were given. */
  isOutdated: boolean;
  /** When the Meldeschein was signed. */
  signedOn?: Day | null;
}

export const answersOf = (given: CheckInAnswers): Required<CheckInAnswers> => ({
  arrivalTime: given.arrivalTime ?? null,
  companions: given.companions ?? null,
  nationality: given.nationality ?? null,
  wantsTravelCot: given.wantsTravelCot ?? false,
  wantsHighChair: given.wantsHighChair ?? false,
  message: given.message ?? null,
});

/** Only in the enquiry form's words, alone between commas: "kein Reisebett" is no wish. */
function wishesIn(specialRequests: string): CheckInAnswers {
  const wishes = specialRequests.toLowerCase().split(/\s*(?:[,;.\n]| und )\s*/);
  return {
    wantsTravelCot: wishes.includes('reisebett'),
    wantsHighChair: wishes.includes('hochstuhl'),
  };
}

/** A time of arrival holds for its day only, and a signature for no later arrival. */
export function checkInFor(
  { checkInDate, specialRequests }: { checkInDate: Day; specialRequests?: string | null },
  stored: StoredCheckIn | undefined,
): CheckIn {
  const isOutdated = stored !== undefined && stored.forArrival !== checkInDate;
  return {
    ...answersOf(stored ?? wishesIn(specialRequests ?? '')),
    ...(isOutdated && { arrivalTime: null }),
    version: stored?.version ?? 0,
    isComplete: Boolean(stored?.nationality) && !isOutdated,
    isOutdated,
    signedOn: stored?.signedOn && stored.signedOn >= checkInDate ? stored.signedOn : null,
  };
}

export const babyThingsOf = (wishes: Pick<CheckInAnswers, 'wantsTravelCot' | 'wantsHighChair'>) => [
  ...(wishes.wantsTravelCot ? ['Reisebett'] : []),
  ...(wishes.wantsHighChair ? ['Hochstuhl'] : []),
];

/** The answers in a few words each. */
export function checkInSummary(checkIn: CheckInAnswers): string[] {
  const { arrivalTime, companions, message } = checkIn;
  return [
    arrivalTime && `Ankunft gegen ${arrivalTime} Uhr`,
    companions && `mit ${companions}`,
    ...babyThingsOf(checkIn),
    message && `„${message}“`,
  ].flatMap((words) => words || []);
}

/** The value of the arrival mail's placeholder. */
export const checkInRequest = (link: string): string =>
  `Bitte sagen Sie uns vorab, wann Sie ankommen und wer mitreist. Der Check-in auf Ihrer Gästeseite dauert zwei Minuten:\n${link}`;
