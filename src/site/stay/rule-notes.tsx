import type { Stay } from '#domain/days/day';
import { shareDays, type DayRange } from '#domain/days/day-runs';
import { formatStay } from '#domain/days/format-day';
import { arrivalSentences, discountSentence } from '#domain/texts/rule-wording';
import type { Facts } from '../live/use-facts';
import styles from './rule-notes.module.css';

interface RuleNotesProps {
  shown: DayRange;
  facts: Facts;
  gaps: readonly Stay[];
  onPick: (stay: Stay) => void;
}

/** The rules and the gaps of the months in view. Nothing, where the hosts have no rules. */
export function RuleNotes({ shown, facts: { tariffs, settings }, gaps, onPick }: RuleNotesProps) {
  const sentences = [
    ...arrivalSentences(shown, tariffs),
    discountSentence(settings.priceRules),
  ].filter(Boolean);
  const inView = gaps.filter(({ checkIn: from, checkOut: to }) => shareDays({ from, to }, shown));
  if (sentences.length + inView.length === 0) return null;
  return (
    <ul className={styles.notes} aria-label="Gut zu wissen">
      {sentences.map((sentence) => (
        <li key={sentence}>{sentence}</li>
      ))}
      {inView.map((gap) => (
        <li key={gap.checkIn}>
          Lücke ohne Mindestaufenthalt und Zuschlag:{' '}
          <button type="button" onClick={() => onPick(gap)}>
            {formatStay(gap)}
          </button>
        </li>
      ))}
    </ul>
  );
}
