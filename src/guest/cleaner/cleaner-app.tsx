import { PLAN_DAYS } from '#domain/arrival/cleaning-plan';
import { hasCode } from '#api/api-error';
import { useCleaningPlan } from '#api/arrival/cleaning-plan';
import { Notice } from '#ui/notice';
import { Card } from '../parts/card';
import { LinkFrame } from '../parts/link-frame';
import { Sheet } from '../parts/sheet';
import { TurnoverCard } from './turnover-card';

const TITLE = 'Reinigungsplan';

function Plan({ token }: { token: string }) {
  const { data, error, refetch } = useCleaningPlan(token);
  if (hasCode(error, 'NOT_FOUND')) {
    return (
      <Sheet title="Dieser Link ist nicht mehr gültig">
        <Card>Bitte fragen Sie die Gastgeber nach dem neuen.</Card>
      </Sheet>
    );
  }
  return (
    <Sheet title={TITLE} lead={`Die Wechsel der nächsten ${PLAN_DAYS.ahead} Tage.`}>
      {error && (
        <Notice tone="danger" onRetry={refetch}>
          Der Plan konnte nicht {data ? 'aktualisiert' : 'geladen'} werden. {error.message}
        </Notice>
      )}
      {!data && !error && <p role="status">Wird geladen …</p>}
      {data?.length === 0 && <Card>Zurzeit steht kein Wechsel an.</Card>}
      {data?.map((turnover) => (
        <TurnoverCard key={turnover.id} token={token} turnover={turnover} />
      ))}
    </Sheet>
  );
}

export default function CleanerApp() {
  return <LinkFrame title={TITLE} content={Plan} />;
}
