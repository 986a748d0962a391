import { Link } from 'react-router-dom';
import { ENQUIRY_SUBJECT_LABELS } from '#domain/enquiries/enquiry-values';
import { Button, ButtonRow } from '#ui/button';
import {
  Choice,
  ChoiceGroup,
  FieldRow,
  FormCard,
  SelectField,
  TextArea,
  TextField,
} from '#ui/fields';
import { useHydrated } from '#ui/use-hydrated';
import { Outcome } from './outcome';
import { TravelFields } from './travel-fields';
import { useEnquiryForm } from './use-enquiry-form';

export function EnquiryForm() {
  const { plans, changePlans, errors, sending, formProps } = useEnquiryForm();
  // Before the scripts have arrived, the browser would put the whole form into the address.
  const isReady = useHydrated();
  const field = (name: string) => ({ name, error: errors[name] });

  return (
    <FormCard {...formProps} id="nachricht-senden" aria-label="Anfrage" noValidate>
      <h2>Ihre Reise</h2>
      <p>Nur eine Frage? Dann lassen Sie die Reisedaten einfach leer.</p>
      <TravelFields plans={plans} errors={errors} onChange={changePlans} />

      <h2>Ihre Nachricht</h2>
      <FieldRow>
        <TextField label="Vorname" autoComplete="given-name" required {...field('firstName')} />
        <TextField label="Nachname" autoComplete="family-name" required {...field('lastName')} />
        <TextField label="E-Mail" type="email" autoComplete="email" required {...field('email')} />
        <TextField label="Telefon" type="tel" autoComplete="tel" {...field('phone')} />
        <SelectField
          label="Betreff"
          name="subject"
          value={plans.subject}
          onChange={({ target }) => changePlans({ subject: target.value })}
        >
          <option value="">Bitte wählen</option>
          {Object.entries(ENQUIRY_SUBJECT_LABELS).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </SelectField>
        <ChoiceGroup legend="Wie dürfen wir antworten?">
          <Choice
            type="radio"
            name="communicationPreference"
            value="EMAIL"
            label="schriftlich"
            defaultChecked
          />
          <Choice type="radio" name="communicationPreference" value="PHONE" label="per Anruf" />
        </ChoiceGroup>
      </FieldRow>
      <TextArea
        label="Nachricht"
        rows={4}
        placeholder="Ein Satz genügt."
        required
        {...field('message')}
      />
      {/* The honeypot. Not displayed at all, so that no autofill makes a guest look like a robot. */}
      <input
        hidden
        name="website"
        aria-label="Bitte leer lassen"
        autoComplete="off"
        tabIndex={-1}
      />
      <p>
        Felder mit * brauchen wir für die Antwort. Ihre Anfrage ist unverbindlich und noch keine
        Buchung. Was mit Ihren Angaben geschieht, steht in der{' '}
        <Link to="/datenschutz" target="_blank">
          Datenschutzerklärung
        </Link>
        .
      </p>
      <ButtonRow>
        <Button type="submit" disabled={!isReady || sending.isPending}>
          {sending.isPending ? 'Wird gesendet...' : 'Nachricht senden'}
        </Button>
      </ButtonRow>
      <noscript>Zum Senden braucht dieses Formular JavaScript.</noscript>
      {(sending.isSuccess || sending.isError) && (
        <Outcome key={sending.submittedAt} error={sending.error} />
      )}
    </FormCard>
  );
}
