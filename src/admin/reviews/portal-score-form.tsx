import { PORTAL_SCORE } from '#domain/reviews/portal-score-setting';
import { Columns, NumberField, SelectField, SettingForm, TextField } from '#kit';

const SCALES = [5, 6, 10].map((value) => ({ value, label: String(value) }));

export function PortalScoreForm() {
  return (
    <SettingForm
      setting={PORTAL_SCORE}
      title="Ihre Note auf einem Portal"
      intro="Sie steht mit ihrem Link bei den Bewertungen. Bitte tragen Sie die neue ein, wenn sie sich ändert. Ohne Note zeigt die Website nichts davon."
    >
      <TextField name="portal" label="Portal" placeholder="etwa Booking.com" />
      <Columns>
        <NumberField name="score" label="Note" decimal />
        <SelectField name="outOf" label="Bestnote" options={SCALES} />
        <NumberField name="count" label="Zahl der Bewertungen" />
      </Columns>
      <TextField name="url" label="Link zu den Bewertungen" inputMode="url" />
    </SettingForm>
  );
}
