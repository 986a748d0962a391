import { NotificationSettingsForm } from './notification-settings';
import { ReplyTemplateSettings } from './reply-template-settings';

export function MailSettingsTab() {
  return (
    <>
      <NotificationSettingsForm />
      <ReplyTemplateSettings />
    </>
  );
}
