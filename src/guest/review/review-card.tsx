import { useState } from 'react';
import type { OwnReview, ReviewState } from '#domain/reviews/review-values';
import { useGuestReview, useWithdrawGuestReview } from '#api/guest/guest-review';
import { Button, ButtonRow } from '#ui/button';
import { Notice } from '#ui/notice';
import { ReviewQuote } from '#ui/review-quote';
import { Card, Small } from '../parts/card';
import { ReviewForm } from './review-form';

function standingOf({ isPublished, mayPublish }: OwnReview): string {
  if (isPublished) return 'Ihre Bewertung steht auf unserer Website.';
  return mayPublish
    ? 'Ihre Bewertung ist zurzeit nicht veröffentlicht. Wir lesen jede, bevor sie erscheint.'
    : 'Ihre Bewertung lesen nur wir.';
}

type Step = 'reading' | 'editing' | 'saved' | 'withdrawing' | 'withdrawn';

function LoadedCard({ token, review, mayReview }: ReviewState & { token: string }) {
  const [step, setStep] = useState<Step>('reading');
  const withdrawal = useWithdrawGuestReview(token);
  const withdraw = () => withdrawal.mutate(undefined, { onSuccess: () => setStep('withdrawn') });
  if (!review && !mayReview) return null;
  const showsForm = !review || step === 'editing';

  return (
    <Card title={review ? 'Ihre Bewertung' : 'Wie hat es Ihnen gefallen?'} showsForm={showsForm}>
      {step === 'saved' && review && <Notice tone="success">Vielen Dank für Ihre Worte!</Notice>}
      {step === 'withdrawn' && !review && (
        <Notice tone="success">Ihre Bewertung ist gelöscht.</Notice>
      )}
      {showsForm ? (
        <ReviewForm
          {...{ token, review }}
          onSaved={() => setStep('saved')}
          onCancel={() => setStep('reading')}
        />
      ) : (
        <>
          <ReviewQuote review={review} />
          <Small>{standingOf(review)}</Small>
          {step === 'withdrawing' && withdrawal.error && (
            <Notice tone="danger">
              Wir konnten das Löschen nicht bestätigen. {withdrawal.error.message}
            </Notice>
          )}
          {step === 'withdrawing' ? (
            <ButtonRow>
              <Button pending={withdrawal.isPending} onClick={withdraw}>
                Bewertung löschen
              </Button>
              <Button variant="secondary" onClick={() => setStep('reading')}>
                Doch behalten
              </Button>
            </ButtonRow>
          ) : (
            <ButtonRow>
              {mayReview && (
                <Button variant="secondary" onClick={() => setStep('editing')}>
                  Ändern
                </Button>
              )}
              <Button variant="quiet" onClick={() => setStep('withdrawing')}>
                Zurückziehen
              </Button>
            </ButtonRow>
          )}
        </>
      )}
    </Card>
  );
}

export function ReviewCard({ token }: { token: string }) {
  const { data, error, refetch } = useGuestReview(token);
  if (data) return <LoadedCard token={token} {...data} />;
  return (
    error && (
      <Notice tone="danger" onRetry={refetch}>
        Die Bewertung konnte nicht geladen werden. {error.message}
      </Notice>
    )
  );
}
