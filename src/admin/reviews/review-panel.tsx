import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { formatInstant } from '#domain/days/format-day';
import { useDeleteReview, useModerateReview, type Review } from '#api/reviews/reviews';
import { ReviewQuote } from '#ui/review-quote';
import { Badge, Button, IconButton, Muted, Panel, Row, useAction, useSession } from '#kit';
import { AnswerDialog } from './answer-dialog';

function Standing({ review: { isPublished, mayPublish, listKey } }: { review: Review }) {
  return (
    <Row>
      {listKey && <Badge tone="warning">Neu</Badge>}
      {isPublished ? (
        <Badge tone="success">Veröffentlicht</Badge>
      ) : (
        <Badge>{mayPublish ? 'Nicht veröffentlicht' : 'Nur für Sie bestimmt'}</Badge>
      )}
    </Row>
  );
}

export function ReviewPanel({ review }: { review: Review }) {
  const { id, wordingId, name, isPublished, mayPublish } = review;
  const { isAdmin } = useSession();
  const [isAnswering, setAnswering] = useState(false);
  const [moderation, deletion] = [useModerateReview(), useDeleteReview()];
  const { run, pending } = useAction();

  const decide = (publish: boolean | undefined, success?: string) => () =>
    run(() => moderation.mutateAsync({ id, wordingId, isPublished: publish }), {
      errorPrefix: 'Fehler beim Speichern der Bewertung',
      success,
    });
  const remove = () =>
    run(() => deletion.mutateAsync(id), {
      errorPrefix: 'Fehler beim Löschen der Bewertung',
      success: 'Die Bewertung wurde gelöscht.',
      confirm: {
        title: `Bewertung von „${name}“ wirklich löschen?`,
        message: 'Sie verschwindet samt Ihrer Antwort von der Website und von der Gästeseite.',
        danger: true,
      },
    });

  return (
    <Panel title={name} actions={<Standing review={review} />}>
      <ReviewQuote review={review} />
      <Muted>
        Geschrieben am {formatInstant(review.writtenAt)} Uhr ·{' '}
        <Link to={`/admin/bookings/${id}`}>Zur Buchung</Link>
      </Muted>
      <Row>
        {mayPublish && (
          <Button
            variant={isPublished ? undefined : 'primary'}
            pending={pending}
            onClick={decide(
              !isPublished,
              isPublished ? 'Die Bewertung ist verborgen.' : 'Die Bewertung ist veröffentlicht.',
            )}
          >
            {isPublished ? 'Von der Website nehmen' : 'Veröffentlichen'}
          </Button>
        )}
        <Button onClick={() => setAnswering(true)}>
          {review.answer ? 'Antwort ändern' : 'Antworten'}
        </Button>
        {review.listKey && (
          <Button variant="quiet" disabled={pending} onClick={decide(undefined)}>
            {mayPublish ? 'Nicht veröffentlichen' : 'Gelesen'}
          </Button>
        )}
        {isAdmin && (
          <IconButton icon={Trash2} label={`Bewertung von ${name} löschen`} onClick={remove} />
        )}
      </Row>
      {isAnswering && <AnswerDialog review={review} onClose={() => setAnswering(false)} />}
    </Panel>
  );
}
