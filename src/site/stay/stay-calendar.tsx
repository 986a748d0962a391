import { useState, type ReactNode } from 'react';
import type { Day } from '#domain/days/day';
import { tariffOn } from '#domain/pricing/tariff';
import { countText } from '#domain/texts/wording';
import { Button } from '#ui/button';
import { Notice } from '#ui/notice';
import type { StaySelection } from '#ui/stay-picker/selection';
import { StayPicker } from '#ui/stay-picker/stay-picker';
import { useFacts } from '../live/use-facts';
import { dayRules } from './day-rules';
import { FreeInstead } from './free-instead';
import { nightPriceText } from './night-price';
import { RuleNotes } from './rule-notes';
import styles from './stay-calendar.module.css';
import { partyOf, type Trip } from './trip';
import { useTaken } from './use-taken';
import { wantedStay } from './wanted-stay';

export interface StayCalendarProps {
  trip: Trip;
  today: Day;
  months?: number;
  startMonth?: Day;
  onChange: (days: StaySelection) => void;
  /** Stays in view at the foot of the screen, except while a tap on a taken day is answered there. */
  children?: ReactNode;
}

/** The calendar as visitors get it: with each night's price, and free dates for taken ones. */
export function StayCalendar(props: StayCalendarProps) {
  const { trip, today, months, startMonth, onChange, children } = props;
  const { facts } = useFacts();
  const { taken, error, turnoverOnRequest } = useTaken();
  const [tapped, setTapped] = useState<Day>();
  const minimumStay = tapped && facts && tariffOn(tapped, facts.tariffs)?.minimumStay;
  const rules = facts && dayRules(facts, taken);
  const hint = trip.checkIn && !trip.checkOut && rules?.arrivalHint(trip.checkIn);

  function pick({ checkIn, checkOut }: StaySelection) {
    setTapped(undefined);
    onChange({ checkIn, checkOut });
  }

  return (
    <div>
      <StayPicker
        value={trip}
        loading={!taken && !error}
        onChange={pick}
        onTakenDay={setTapped}
        priceOf={(night) => facts && nightPriceText(night, trip, facts, taken)}
        markOf={rules?.markOf}
        notesOn={(shown) =>
          rules && <RuleNotes {...{ shown, facts }} gaps={rules.gaps} onPick={pick} />
        }
        {...{ taken, today, months, startMonth, turnoverOnRequest }}
      />
      <p className={styles.note}>
        Euro pro Nacht für {countText(partyOf(trip).guests, 'Person', 'Personen')}, zuzüglich
        Gästebeitrag; kurze Aufenthalte können mehr kosten. An halb gefärbten Tagen reisen andere
        Gäste an oder ab.
        {turnoverOnRequest && ' Ein Wechsel am selben Tag ist auf Anfrage möglich.'}
      </p>
      <div className={styles.dock}>
        {tapped && taken ? (
          <div className={styles.answer}>
            <FreeInstead
              wanted={wantedStay(tapped, trip, minimumStay || 1)}
              onPick={pick}
              {...{ taken, today }}
            />
            <Button variant="quiet" onClick={() => setTapped(undefined)}>
              Schließen
            </Button>
          </div>
        ) : (
          <>
            {hint && <Notice tone="info">{hint}</Notice>}
            {children}
          </>
        )}
      </div>
    </div>
  );
}
