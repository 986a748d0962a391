export const MailSettingsTab = () => null;
