import { z } from 'zod';
import { line } from '../input/fields';
import type { SettingDefinition } from '../settings/setting-definition';
import type { MailTemplate } from './placeholders';
import { REPLY_PLACEHOLDERS } from './reply-templates';
import { templateSchema } from './template-schema';

export const MAX_OWN_TEMPLATES = 20;

export interface OwnTemplate extends MailTemplate {
  /** On its button. */
  name: string;
}

const templates = z
  .array(templateSchema(REPLY_PLACEHOLDERS).extend({ name: line('Name der Vorlage', 40) }))
  .max(MAX_OWN_TEMPLATES, `Mehr als ${MAX_OWN_TEMPLATES} eigene Vorlagen sind nicht möglich.`)
  .superRefine((all, context) => {
    const names = all.map(({ name }) => name.toLowerCase());
    const twin = names.findIndex((name, index) => names.indexOf(name) < index);
    const message = 'Eine Vorlage mit diesem Namen gibt es schon.';
    if (twin >= 0) context.addIssue({ code: 'custom', path: [twin, 'name'], message });
  });

export const OWN_TEMPLATES: SettingDefinition<{ templates: OwnTemplate[] }> = {
  key: 'ownTemplates',
  schema: z.object({ templates }),
  defaults: { templates: [] },
};
