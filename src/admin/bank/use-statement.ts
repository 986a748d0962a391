import { useState } from 'react';
import { joinStatements, type NumberedCredit } from '#domain/bank/credit';
import { describeError } from '#kit';

export interface Statement {
  /** The files' names. */
  title: string;
  credits: NumberedCredit[];
  /** Sure ones that the host took out. */
  skipped: NumberedCredit[];
}

/** In memory alone, so that it outlasts a look at a booking but is never stored. */
let remembered: Statement | undefined;

function remember(statement: Statement | undefined) {
  remembered = statement;
  return statement;
}

async function creditsOf(file: File) {
  try {
    const { readStatement } = await import('#domain/bank/read-statement');
    return await readStatement(file);
  } catch (error) {
    throw new Error(describeError(`„${file.name}“ ließ sich nicht lesen.`, error), {
      cause: error,
    });
  }
}

export function useStatement() {
  const [statement, setStatement] = useState(remembered);
  const [failure, setFailure] = useState<string>();
  const [isReading, setReading] = useState(false);
  const show = (next: Statement | undefined) => setStatement(remember(next));

  function read(files: readonly File[]) {
    if (files.length === 0) return;
    const title = files.map(({ name }) => name).join(', ');
    setFailure(undefined);
    setReading(true);
    void Promise.all(files.map(creditsOf))
      .then((read) => show({ title, credits: joinStatements(read), skipped: [] }))
      .catch((error: Error) => setFailure(error.message))
      .finally(() => setReading(false));
  }

  return {
    ...{ statement, failure, isReading, read },
    close: () => show(undefined),
    skip: (credit: NumberedCredit) =>
      show(statement && { ...statement, skipped: [...statement.skipped, credit] }),
  };
}
