import { Link } from 'react-router-dom';
import { Button } from '#ui/button';
import { FieldRow, TextField } from '#ui/fields';
import { Notice } from '#ui/notice';
import styles from './book-at-once.module.css';
import type { BookingRequestForm } from './use-booking-request';

export function BookingRequestFields({ form }: { form: BookingRequestForm }) {
  const field = (name: 'firstName' | 'lastName' | 'email') => ({
    ...form.field(name),
    error: form.errors[name],
    required: true,
  });
  return (
    <form className={styles.form} aria-label="Sofortbuchung" noValidate onSubmit={form.submit}>
      <h3>Wer bucht?</h3>
      <FieldRow tight>
        {/* eslint-disable-next-line jsx-a11y/no-autofocus -- The button that had the focus is gone. */}
        <TextField label="Vorname" autoComplete="given-name" autoFocus {...field('firstName')} />
        <TextField label="Nachname" autoComplete="family-name" {...field('lastName')} />
      </FieldRow>
      <TextField label="E-Mail" type="email" autoComplete="email" {...field('email')} />
      <input hidden aria-label="Bitte leer lassen" autoComplete="off" {...form.field('website')} />
      <p className={styles.small}>
        Sie bekommen sofort einen Link per E-Mail. Erst dort buchen Sie verbindlich. Was mit Ihren
        Angaben geschieht, steht in der{' '}
        <Link to="/datenschutz" target="_blank">
          Datenschutzerklärung
        </Link>
        .
      </p>
      {form.failure && (
        <Notice tone="danger">Gebucht ist noch nichts. {form.failure.message}</Notice>
      )}
      <Button type="submit" pending={form.isPending}>
        {form.isPending ? 'Wird gesendet …' : 'Jetzt buchen'}
      </Button>
    </form>
  );
}
