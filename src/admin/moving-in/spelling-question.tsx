import { dayOfMonth, monthOf, yearOf, type Day } from '#domain/days/day';
import { MONTH_NAMES } from '#domain/days/format-day';
import { formatCents } from '#domain/money/cents';
import type { Answers, Question } from '#domain/moving-in/reading/spelling';
import { readAmount } from '#domain/sheets/amount-column';
import { readDay } from '#domain/sheets/day-column';
import { Button, Notice, Row } from '#kit';

const inWords = (day: Day) =>
  `${dayOfMonth(day)}. ${MONTH_NAMES[monthOf(day) - 1] ?? ''} ${yearOf(day)}`;

function readingsOf({ about, example }: Question) {
  if (about === 'decimalMark') {
    return ([',', '.'] as const).map((value) => ({
      value,
      label: formatCents(readAmount(example, value) ?? 0),
    }));
  }
  return (['dayFirst', 'monthFirst'] as const).map((value) => ({
    value,
    label: inWords(readDay(example, value) ?? ''),
  }));
}

interface SpellingQuestionProps {
  question: Question;
  answers: Answers;
  onChange: (answers: Answers) => void;
}

export function SpellingQuestion({ question, answers, onChange }: SpellingQuestionProps) {
  const { about, example } = question;
  const choices = readingsOf(question).map(({ value, label }) => (
    <Button
      key={value}
      variant={answers[about] === value ? 'primary' : 'secondary'}
      aria-pressed={answers[about] === value}
      onClick={() => onChange({ ...answers, [about]: value })}
    >
      {label}
    </Button>
  ));
  return (
    <Notice
      tone={answers[about] ? 'neutral' : 'warning'}
      title={`Was bedeutet „${example}“?`}
      action={<Row>{choices}</Row>}
    >
      Ihre Antwort gilt für die ganze Datei.
    </Notice>
  );
}
