import { Star } from 'lucide-react';
import { Link } from 'react-router-dom';
import { GUEST_MAILS_SETTING } from '#domain/timed-mails/guest-mails-setting';
import { TIMED_MAILS } from '#domain/timed-mails/timed-mail-kinds';
import { useReviews } from '#api/reviews/reviews';
import { useSetting } from '#api/settings/setting';
import { Empty, Notice, QueryFrame, useSession } from '#kit';
import { ReviewPanel } from './review-panel';

const NO_REVIEWS = (
  <Empty icon={Star}>
    Noch keine Bewertungen. Ihre Gäste können nach der Abreise auf ihrer Gästeseite eine schreiben.
  </Empty>
);

function NobodyIsAsked() {
  const { isAdmin } = useSession();
  const { data } = useSetting(GUEST_MAILS_SETTING, { enabled: isAdmin });
  if (!data || data.value.thanks.enabled) return null;
  return (
    <Notice>
      Ihre Gäste werden noch nicht um eine Bewertung gebeten.{' '}
      <Link to="/admin/settings?tab=guest-mails">
        Schalten Sie die E-Mail „{TIMED_MAILS.thanks.label}“ ein.
      </Link>
    </Notice>
  );
}

export function ReviewsTab() {
  return (
    <>
      <NobodyIsAsked />
      <QueryFrame
        query={useReviews()}
        errorPrefix="Fehler beim Laden der Bewertungen"
        empty={NO_REVIEWS}
      >
        {(reviews) => reviews.map((review) => <ReviewPanel key={review.id} review={review} />)}
      </QueryFrame>
    </>
  );
}
