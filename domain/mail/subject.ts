/** What mail servers put in front, such as "[EXTERN]" or "*** SPAM ***". */
const TAGS = /^(?:\s*(?:\[[^\]]{0,40}\]:?|\*{2,5}[^*]{1,30}\*{2,5}|ext(?:ern|ernal)? ?:)){0,5}\s*/i;

export const withoutTags = (subject: string): string => subject.replace(TAGS, '');

export const isAnswerSubject = (subject: string): boolean =>
  /^(?:re|aw|antw|antwort|sv)(?:[-[]\d\d?\]?)? ?:/i.test(withoutTags(subject));

export const isForwardSubject = (subject: string): boolean =>
  /^(?:wg|wtr|fwd?|tr|doorst)(?:[-[]\d\d?\]?)?\.? ?:/i.test(withoutTags(subject));
