import type { CfnUserPool } from 'aws-cdk-lib/aws-cognito';
import { configFor } from '../infrastructure/deployment';

/** Not in `defineAuth`, which cannot know whether its link is for a branch or a sandbox. */
export function wordInvitation(userPool: CfnUserPool): void {
  userPool.addPropertyOverride('AdminCreateUserConfig.InviteMessageTemplate', {
    EmailSubject: 'Lüttje Koje: Ihr Zugang zur Verwaltung',
    EmailMessage: [
      'Moin! Für Sie wurde ein Zugang zur Verwaltung der Lüttje Koje eingerichtet.',
      `Anmeldung: ${configFor(userPool).siteAddress}/admin/login`,
      'E-Mail-Adresse: {username}',
      'Vorläufiges Passwort: {####}',
      'Es gilt sieben Tage. Bei der ersten Anmeldung wählen Sie Ihr eigenes.',
    ].join('<br><br>'),
  });
}
