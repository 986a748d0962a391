import { Link2, Link2Off, RefreshCw } from 'lucide-react';
import { CLEANER_LINK, cleanerPagePath } from '#domain/arrival/cleaning-plan';
import { useSaveCleanerLink } from '#api/arrival/cleaner-link';
import { useSetting } from '#api/settings/setting';
import { Button, Muted, Panel, QueryFrame, Row, SharedLink, useAction } from '#kit';

const RENEW = {
  success: 'Der neue Link gilt. Bitte geben Sie ihn weiter.',
  confirm: {
    title: 'Link ersetzen?',
    message: 'Der bisherige Link gilt sofort nicht mehr.',
    confirmLabel: 'Ersetzen',
  },
};

const REVOKE = {
  success: 'Der Link ist gesperrt.',
  confirm: {
    title: 'Link sperren?',
    message: 'Den Reinigungsplan kann dann niemand mehr öffnen.',
    confirmLabel: 'Sperren',
    danger: true,
  },
};

function CleanerLink({ token }: { token: string }) {
  const save = useSaveCleanerLink();
  const { run, pending } = useAction();
  const sets = (enabled: boolean, options?: typeof RENEW) => ({
    small: true,
    pending,
    onClick: () =>
      run(() => save.mutateAsync(enabled), {
        ...options,
        errorPrefix: 'Fehler beim Ändern des Links',
      }),
  });
  if (!token) {
    return (
      <Row>
        <Button icon={Link2} {...sets(true)}>
          Link erstellen
        </Button>
      </Row>
    );
  }
  const link = `${location.origin}${cleanerPagePath(token)}`;
  return (
    <SharedLink label="Link zum Reinigungsplan" link={link}>
      <Button icon={RefreshCw} {...sets(true, RENEW)}>
        Link ersetzen
      </Button>
      <Button icon={Link2Off} {...sets(false, REVOKE)}>
        Link sperren
      </Button>
    </SharedLink>
  );
}

export function CleanerPanel() {
  return (
    <Panel title="Reinigung">
      <Muted>
        Wer den Link hat, sieht ohne Anmeldung Abreisen, Anreisen und Betten und meldet „Fertig“.
        Namen, Preise und Notizen stehen dort nicht.
      </Muted>
      <QueryFrame query={useSetting(CLEANER_LINK)} errorPrefix="Fehler beim Laden des Links">
        {({ value }) => <CleanerLink token={value.token} />}
      </QueryFrame>
    </Panel>
  );
}
