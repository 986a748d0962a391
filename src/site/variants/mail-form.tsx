import { useState, type SubmitEvent } from 'react';
import { flushSync } from 'react-dom';
import { Link } from 'react-router-dom';
import { LIMITS } from '#domain/limits';
import { usePublicSettings } from '#api/settings/public-settings';
import { Button, ButtonRow } from '#ui/button';
import { mailtoHref } from '#ui/contact-links';
import { FieldRow, FormCard, TextArea, TextField } from '#ui/fields';
import { Notice } from '#ui/notice';
import { useUnsavedInput } from '#ui/unsaved-input';
import { useFormDraft } from '../parts/use-form-draft';

type MailFields = Record<'name' | 'email' | 'phone' | 'message', string>;

/** Opens the visitor's own mail program with the enquiry written out. */
function mailLink(to: string, { name, email, phone, message }: MailFields): string {
  const details = [`Name: ${name}`, `E-Mail: ${email}`, ...(phone ? [`Telefon: ${phone}`] : [])];
  const body = [...details, '', message].join('\n').replace(/\r?\n/g, '\r\n');
  const subject = `Anfrage von ${name}`;
  return `${mailtoHref(to)}?subject=${encodeURIComponent(subject)}&body=${encodeURIComponent(body)}`;
}

/** Sends nothing itself: it hands the enquiry to the visitor's mail program. */
export function MailForm() {
  const { data, isPending } = usePublicSettings();
  const to = data?.hosts.email;
  const [link, setLink] = useState<string>();
  const draft = useFormDraft('mail');
  useUnsavedInput(draft.hasText && !link);

  function openMailProgram(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (!to) return;
    const form = new FormData(event.currentTarget);
    const typed = (name: string) => String(form.get(name)).trim();
    const address = mailLink(to, {
      name: typed('name'),
      email: typed('email'),
      phone: typed('phone'),
      message: typed('message'),
    });
    // The warning must be gone first: to the browser, opening the mail program is leaving.
    flushSync(() => setLink(address));
    location.href = address;
  }

  return (
    <FormCard {...draft.formProps} onSubmit={openMailProgram}>
      {!to && !isPending && (
        <Notice tone="warning">
          <p>
            Unsere E-Mail-Adresse ist hier gerade nicht verfügbar. Bitte nutzen Sie das{' '}
            <Link to="/contact">Kontaktformular</Link>.
          </p>
        </Notice>
      )}
      <TextField label="Name" name="name" autoComplete="name" maxLength={LIMITS.name} required />
      <FieldRow>
        <TextField label="E-Mail" name="email" type="email" autoComplete="email" required />
        <TextField
          label="Telefon"
          name="phone"
          type="tel"
          autoComplete="tel"
          maxLength={LIMITS.phone}
        />
      </FieldRow>
      <TextArea label="Nachricht" name="message" required />
      <p>
        Ihre Anfrage ist unverbindlich. Es gilt unsere{' '}
        <Link to="/datenschutz">Datenschutzerklärung</Link>.
      </p>
      <ButtonRow>
        <Button type="submit" disabled={!to}>
          Im E-Mail-Programm öffnen
        </Button>
      </ButtonRow>
      {link && (
        <Notice tone="info">
          <p>
            Bitte senden Sie die E-Mail dort ab. Hat sich nichts geöffnet? Schreiben Sie an{' '}
            <a href={link}>{to}</a> oder nutzen Sie das <Link to="/contact">Kontaktformular</Link>.
          </p>
        </Notice>
      )}
    </FormCard>
  );
}
