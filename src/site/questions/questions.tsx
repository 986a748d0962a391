import { ChevronDown } from 'lucide-react';
import { APARTMENT } from '#domain/blocks/pages/apartment';
import { toPlainText } from '#domain/texts/typed/plain-text';
import { config } from '#amplify/config';
import { useShownQuestions } from '#api/questions/shown-questions';
import { RichText } from '#ui/rich-text';
import { BlockSection } from '../blocks/blocks';
import { StructuredData } from '../metadata/json-ld';
import styles from './questions.module.css';

const faqData = (questions: readonly { question: string; answer: string }[]) => ({
  '@context': 'https://schema.org',
  '@type': 'FAQPage',
  mainEntity: questions.map(({ question, answer }) => ({
    '@type': 'Question',
    name: question,
    acceptedAnswer: { '@type': 'Answer', text: toPlainText(answer, config.siteAddress) },
  })),
});

export function Questions() {
  const questions = useShownQuestions().data;
  if (!questions?.length) return null;
  return (
    <BlockSection id="fragen" block={APARTMENT.questions}>
      <div className={styles.questions} data-from="questions">
        {questions.map(({ id, question, answer }) => (
          <details key={id}>
            <summary>
              {question}
              <ChevronDown size={22} />
            </summary>
            <RichText className={styles.answer} markdown={answer} />
          </details>
        ))}
      </div>
      <StructuredData data={faqData(questions)} />
    </BlockSection>
  );
}
