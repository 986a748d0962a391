import { useState } from 'react';
import { checkInSummary } from '#domain/arrival/check-in';
import type { GuestCheckIn, GuestPage } from '#domain/offers/guest-page';
import { Button } from '#ui/button';
import { Notice } from '#ui/notice';
import { Card, Small, Typed } from '../parts/card';
import { CheckInForm } from './check-in-form';

function Answers({ checkIn }: { checkIn: GuestCheckIn }) {
  const { isComplete, isOutdated, nationality, signedOn } = checkIn;
  if (isOutdated) return <p>Ihr Anreisetag hat sich geändert. Bitte prüfen Sie Ihre Angaben.</p>;
  if (!isComplete) return <p>Sagen Sie uns, wann Sie ankommen und wer mitreist.</p>;
  return (
    <>
      <Typed>{checkInSummary(checkIn).join('\n') || 'Sie sind eingecheckt.'}</Typed>
      {nationality === 'FOREIGN' && !signedOn && (
        <Small>
          Den Meldeschein unterschreiben Sie bei der Ankunft. Bitte bringen Sie Pass oder Ausweis
          mit.
        </Small>
      )}
    </>
  );
}

interface CheckInCardProps {
  token: string;
  page: GuestPage;
  checkIn: GuestCheckIn;
}

export function CheckInCard({ token, page, checkIn }: CheckInCardProps) {
  const [step, setStep] = useState<'reading' | 'editing' | 'saved'>('reading');
  const { isComplete } = checkIn;
  return (
    <Card title="Ihr Check-in" showsForm={step === 'editing'}>
      {step === 'saved' && <Notice tone="success">Vielen Dank, wir wissen Bescheid.</Notice>}
      {step === 'editing' ? (
        <CheckInForm
          {...{ token, page, checkIn }}
          onSaved={() => setStep('saved')}
          onCancel={() => setStep('reading')}
        />
      ) : (
        <>
          <Answers checkIn={checkIn} />
          <Button variant={isComplete ? 'secondary' : 'primary'} onClick={() => setStep('editing')}>
            {isComplete ? 'Angaben ändern' : 'Jetzt einchecken'}
          </Button>
        </>
      )}
    </Card>
  );
}
