import { PAYPAL, paypalAddress } from '#domain/payments/paypal';
import { BANK_ACCOUNT, formatIban } from '#domain/settings/bank-account';
import { HOSTS } from '#domain/settings/public-definitions';
import { Columns, SettingForm, TextField, useSession } from '#kit';

export function HostsForm() {
  const { isAdmin } = useSession();
  return (
    <SettingForm
      setting={HOSTS}
      title="Gastgeber"
      intro="Diese Angaben sind öffentlich: Sie stehen im Impressum, auf der Kontaktseite und in Ihren E-Mails."
    >
      <Columns wide>
        <TextField name="names" label="Ihre Namen" hint="Mit Vor- und Nachnamen." />
        <TextField name="street" label="Straße und Hausnummer" autoComplete="street-address" />
      </Columns>
      <Columns>
        <TextField
          name="postalCode"
          label="Postleitzahl"
          inputMode="numeric"
          autoComplete="postal-code"
        />
        <TextField name="city" label="Ort" autoComplete="address-level2" />
      </Columns>
      <Columns wide>
        <TextField
          name="email"
          label="E-Mail"
          type="email"
          readOnly={!isAdmin}
          hint={
            isAdmin
              ? 'Hierhin gehen auch Ihre Benachrichtigungen, solange Sie keine andere Adresse wählen. Eine Änderung wird der bisherigen Adresse mitgeteilt.'
              : 'Diese Adresse ändern nur Administratoren.'
          }
        />
        <TextField name="phone" label="Telefon" type="tel" />
      </Columns>
      <Columns wide>
        <TextField name="phoneHours" label="Telefonzeiten" />
        <TextField name="socialUrl" label="Social-Media-Profil" type="url" placeholder="https://" />
      </Columns>
      <TextField
        name="vatId"
        label="Umsatzsteuer- oder Wirtschafts-ID"
        hint="Nur, wenn Sie eine haben. Ihre Steuernummer gehört nicht hierher."
      />
      <Columns wide>
        <TextField
          name="hospitalName"
          label="Nächstes Krankenhaus"
          hint="Für die Notrufnummern auf der Seite „Links“."
        />
        <TextField name="hospitalPhone" label="Telefon des Krankenhauses" type="tel" />
      </Columns>
    </SettingForm>
  );
}

export function PaypalForm() {
  return (
    <SettingForm
      setting={PAYPAL}
      title="PayPal"
      intro="Freiwillig. Gäste sehen den Link mit dem fälligen Betrag auf ihrer Gästeseite. PayPal meldet nichts zurück: Sie erfassen die Zahlung selbst, in voller Höhe."
      show={({ paypalName }) => ({ paypalName: paypalName && paypalAddress(paypalName) })}
    >
      <TextField
        name="paypalName"
        label="PayPal.Me-Link"
        placeholder="paypal.me/IhrName"
        hint="Die Gebühr von PayPal dürfen Sie dem Gast nicht berechnen."
      />
    </SettingForm>
  );
}

export function BankAccountForm() {
  return (
    <SettingForm
      setting={BANK_ACCOUNT}
      title="Bankverbindung"
      intro="Nicht öffentlich: Gäste sehen sie nur zu ihrer Buchung und auf ihrer Rechnung. Jede Änderung wird Ihnen per E-Mail mitgeteilt."
      show={(account) => ({ ...account, iban: formatIban(account.iban) })}
    >
      <Columns wide>
        <TextField
          name="accountHolder"
          label="Kontoinhaber"
          hint="Genau wie bei der Bank, die den Namen bei jeder Überweisung prüft."
        />
        <TextField name="iban" label="IBAN" />
      </Columns>
      <Columns wide>
        <TextField name="bic" label="BIC" />
        <TextField name="bankName" label="Bank" />
      </Columns>
    </SettingForm>
  );
}
