import { formatCents, type Cents } from '#domain/money/cents';
import { Fact } from '#kit';

/** The last two lines of a sum: what is paid, and who then owes whom. */
export function OpenAmount({ paidCents, openCents }: { paidCents: Cents; openCents: Cents }) {
  return (
    <>
      <Fact label="Bereits bezahlt">{formatCents(paidCents)}</Fact>
      <Fact label={openCents < 0 ? 'Zu erstatten' : 'Noch offen'} strong>
        {formatCents(Math.abs(openCents))}
      </Fact>
    </>
  );
}
