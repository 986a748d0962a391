/** A text area's content and what is selected in it. */
export interface Selection {
  text: string;
  from: number;
  to: number;
}

const LINE_MARK = /^(#{1,6}|-) +/;

/** Puts a mark before each selected line, or takes it away if all have it. */
export function markLines({ text, from, to }: Selection, mark: '## ' | '- '): Selection {
  const start = text.slice(0, from).lastIndexOf('\n') + 1;
  const end = `${text}\n`.indexOf('\n', Math.max(from, to - 1));
  const lines = text.slice(start, end).split('\n');
  const hasIt = lines.some(Boolean) && lines.every((line) => !line || line.startsWith(mark));
  const marked = lines
    .map((line) => (hasIt || (!line && lines.length > 1) ? '' : mark) + line.replace(LINE_MARK, ''))
    .join('\n');
  const caret = start + marked.length;
  return { text: text.slice(0, start) + marked + text.slice(end), from: caret, to: caret };
}

/** Marks the selected words, or else the word at the caret. A phone often selects a space with them. */
export function markWords(selection: Selection, before: string, after: string): Selection {
  const { text } = selection;
  let { from, to } = selection;
  const isLetter = (at: number) => /[\p{L}\d]/u.test(text.charAt(at));
  while (from < to && /\s/.test(text.charAt(from))) from++;
  while (from < to && /\s/.test(text.charAt(to - 1))) to--;
  while (isLetter(from - 1) && (from === to || isLetter(from))) from--;
  while (isLetter(to) && (from === to || isLetter(to - 1))) to++;
  const [head, words, tail] = [text.slice(0, from), text.slice(from, to) || 'Text', text.slice(to)];
  const hasIt = head.endsWith(before) && tail.startsWith(after);
  const start = hasIt ? head.slice(0, -before.length) : head + before;
  const end = hasIt ? tail.slice(after.length) : after + tail;
  return { text: start + words + end, from: start.length, to: start.length + words.length };
}

export function insert({ text, from, to }: Selection, words: string): Selection {
  const caret = from + words.length;
  return { text: text.slice(0, from) + words + text.slice(to), from: caret, to: caret };
}
