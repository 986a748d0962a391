import { OFFER_DAYS } from '#domain/offers/offer-values';
import { countText } from '#domain/texts/wording';
import { GUEST_MAILS_SETTING } from '#domain/timed-mails/guest-mails-setting';
import { useSetting } from '#api/settings/setting';
import { SelectField, TextAreaField } from '#kit';

const daysText = (days: number) => countText(days, 'Tag', 'Tage');
const DAYS = Array.from({ length: OFFER_DAYS.most }, (_, n) => ({
  value: n + 1,
  label: daysText(n + 1),
}));

export function LetterFields() {
  const usual = useSetting(GUEST_MAILS_SETTING).data?.value.offerDays;
  return (
    <>
      <TextAreaField
        name="message"
        label="Persönliche Nachricht"
        rows={3}
        hint="Anrede, Zeitraum, Preis und Link stehen schon in der E-Mail."
      />
      <SelectField
        name="validDays"
        label="Gültig"
        hint="So lange bleiben die Nächte reserviert."
        emptyLabel={usual ? `Wie üblich (${daysText(usual)})` : 'Wie üblich'}
        options={DAYS}
      />
    </>
  );
}
