import { MessageCircleQuestionMark, Plus } from 'lucide-react';
import { useState } from 'react';
import { useDeleteContent } from '#api/content/records';
import { useQuestions, type Question } from '#api/questions/questions';
import { Button, Empty, Muted, QueryFrame, RecordActions, Row, useSession } from '#kit';
import { CardText } from '../gallery/card-parts';
import { SortableCards } from '../gallery/sortable-cards';
import { QuestionDialog } from './question-dialog';
import styles from './questions-tab.module.css';

const NO_QUESTIONS = (
  <Empty icon={MessageCircleQuestionMark}>
    Noch keine Fragen, und auf der Website steht dazu nichts. Was fragen Ihre Gäste immer wieder?
    Etwa nach einem Kinderbett, einer späten Anreise oder einem Platz für die Räder.
  </Empty>
);

export function QuestionsTab() {
  const { isAdmin } = useSession();
  const query = useQuestions();
  const remove = useDeleteContent('Question');
  const [editing, setEditing] = useState<{ question?: Question }>();
  return (
    <>
      <Row>
        {isAdmin && (
          <Button variant="primary" icon={Plus} onClick={() => setEditing({})}>
            Neue Frage
          </Button>
        )}
        <Muted>Sie stehen in dieser Reihenfolge auf der Seite „Ferienwohnung“.</Muted>
      </Row>
      <QueryFrame query={query} errorPrefix="Fehler beim Laden der Fragen" empty={NO_QUESTIONS}>
        {(questions) => (
          <SortableCards
            label="Fragen"
            model="Question"
            layout="rows"
            items={questions}
            nameOf={({ question }) => question}
          >
            {(question, handle) => (
              <>
                {handle}
                <CardText>
                  <h2>{question.question}</h2>
                  <p className={styles.answer}>{question.answer}</p>
                </CardText>
                <RecordActions
                  name={question.question}
                  onEdit={() => setEditing({ question })}
                  onDelete={() => remove.mutateAsync(question.id)}
                  consequence="Frage und Antwort verschwinden von der Website."
                  errorPrefix="Fehler beim Löschen der Frage"
                />
              </>
            )}
          </SortableCards>
        )}
      </QueryFrame>
      {editing && <QuestionDialog {...editing} onClose={() => setEditing(undefined)} />}
    </>
  );
}
