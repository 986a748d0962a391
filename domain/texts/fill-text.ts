import { PLACEHOLDERS, type TextFacts } from './placeholders';

const PLACEHOLDER = /\{\{([^{}\n]*)\}\}/g;

function find(typed: string) {
  const name = typed.trim().toLowerCase().replace('ä', 'ae');
  return Object.hasOwn(PLACEHOLDERS, name) ? PLACEHOLDERS[name] : undefined;
}

/** The placeholders in a text that nothing would fill, as they were typed. */
export function unknownPlaceholders(template: string): string[] {
  const unknown = [...template.matchAll(PLACEHOLDER)].filter(([, name = '']) => !find(name));
  return [...new Set(unknown.map(([typed]) => typed))];
}

function fillLine(line: string, facts: TextFacts | undefined): string[] {
  let complete = true;
  const filled = line.replace(PLACEHOLDER, (typed, name: string) => {
    const placeholder = find(name);
    if (!placeholder) return typed;
    const value = facts ? placeholder.value(facts.settings, facts) : '…';
    complete &&= value !== '';
    return value;
  });
  return complete ? [filled] : [];
}

/**
 * Markdown with its placeholders filled. A line whose placeholder has no value is left out, so
 * "USt-IdNr.: {{ust_id}}" appears only where there is one. Without facts, each value reads "…".
 */
export function fillText(template: string, facts: TextFacts | undefined): string {
  const lines = template.split(/\r\n?|\n/).flatMap((line) => fillLine(line, facts));
  return lines
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}
