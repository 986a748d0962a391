import { z } from 'zod';
import { optional, text, wholeNumber } from '../input/fields';
import { keysOf } from '../keys-of';
import { unknownPlaceholders } from './fill-text';
import { TEXT_PAGE_TITLES } from './text-pages';

const MAX_LENGTH = 50_000;

export function refuseUnknownPlaceholders(body: string, context: z.RefinementCtx): void {
  const unknown = unknownPlaceholders(body).slice(0, 5);
  if (unknown.length > 0)
    context.addIssue(`Diese Platzhalter gibt es nicht: ${unknown.join(', ')}`);
}

export const textBody = text('Text', MAX_LENGTH).superRefine(refuseUnknownPlaceholders);

export const siteTextInput = z.object({
  id: z.enum(keysOf(TEXT_PAGE_TITLES), 'Diese Seite gibt es nicht.'),
  body: optional(textBody),
  version: optional(wholeNumber('Version', 0, 2 ** 31 - 1)),
});

/** The id of the `SiteText` that keeps one version of the terms. */
export const termsVersionId = (version: number): string => `agb@${version}`;

const FIGURE = /(?<![\d.,:])\d[\d.,:]{0,9}\s?(?:€|%|(?:Euro|EUR|Prozent|Uhr)\b)/g;

/** Amounts, shares and times that the hosts typed out, and that no setting will keep current. */
export function typedFigures(body: string, defaultText: string): string[] {
  const builtIn = new Set(defaultText.match(FIGURE));
  return [...new Set(body.match(FIGURE))].filter((figure) => !builtIn.has(figure));
}
