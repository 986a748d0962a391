import { FileSignature, Shredder, Sparkles } from 'lucide-react';
import type { Turnover } from '#domain/arrival/cleaning-plan';
import { destroyBy } from '#domain/arrival/registration';
import { formatDay, formatInstant, formatStay } from '#domain/days/format-day';
import { stayOf } from '#domain/stays/booked-stay';
import { TodayRow, TodayRows } from '#kit';
import { PaperStepButton } from './paper-step-button';

function CleaningRow({ arrival, preparation, doneAt, isChanged }: Turnover) {
  const open = isChanged
    ? 'Reinigung: Seit „Fertig“ hat sich etwas geändert'
    : 'Reinigung noch offen';
  const details = [
    doneAt && `Gemeldet am ${formatInstant(doneAt)} Uhr`,
    arrival && `Anreise am ${formatDay(arrival)}: ${preparation}`,
  ];
  return (
    <TodayRow
      icon={Sparkles}
      tone={doneAt ? 'success' : 'warning'}
      title={doneAt ? 'Die Wohnung ist fertig' : open}
      detail={details.filter(Boolean).join(' · ')}
    />
  );
}

export function CleaningToday() {
  return (
    <TodayRows part="cleaning" errorPrefix="Fehler beim Laden der Reinigung">
      {(turnovers) => turnovers.map((turnover) => <CleaningRow key={turnover.id} {...turnover} />)}
    </TodayRows>
  );
}

export function RegistrationsToday() {
  return (
    <TodayRows part="registrations" errorPrefix="Fehler beim Laden der Meldescheine">
      {({ toSign, toDestroy }, today) => [
        ...toSign.map(({ id, guest, checkInDate }) => (
          <TodayRow
            key={id}
            icon={FileSignature}
            tone={checkInDate < today ? 'warning' : 'info'}
            title={`Meldeschein für ${guest}`}
            detail={
              checkInDate < today
                ? `Die Unterschrift fehlt seit der Ankunft am ${formatDay(checkInDate)}`
                : `Drucken, zur Ankunft am ${formatDay(checkInDate)} unterschreiben lassen und mit dem Pass vergleichen`
            }
            to={`/admin/bookings/${id}#meldeschein`}
            action={checkInDate <= today && <PaperStepButton id={id} step="SIGNED" />}
          />
        )),
        ...toDestroy.map((paper) => (
          <TodayRow
            key={paper.id}
            icon={Shredder}
            tone={today > destroyBy(paper) ? 'danger' : 'info'}
            title={`Meldeschein vernichten, bis ${formatDay(destroyBy(paper))}`}
            detail={`Das Papier zum Aufenthalt ${formatStay(stayOf(paper))}. Die gespeicherten Angaben sind gelöscht.`}
            action={<PaperStepButton id={paper.id} step="DESTROYED" />}
          />
        )),
      ]}
    </TodayRows>
  );
}
