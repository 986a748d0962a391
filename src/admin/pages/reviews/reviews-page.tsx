import { Page, Tabs } from '#kit';
import { QuestionsTab } from '../../questions/questions-tab';
import { PortalScoreForm } from '../../reviews/portal-score-form';
import { ReviewsTab } from '../../reviews/reviews-tab';

const TABS = [
  { id: 'reviews', label: 'Bewertungen', content: <ReviewsTab /> },
  { id: 'portal', label: 'Portalnote', content: <PortalScoreForm /> },
  { id: 'questions', label: 'Fragen', content: <QuestionsTab /> },
];

export function ReviewsPage() {
  return (
    <Page title="Bewertungen und Fragen">
      <Tabs label="Bewertungen und Fragen" tabs={TABS} />
    </Page>
  );
}
