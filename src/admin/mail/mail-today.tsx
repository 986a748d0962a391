export const MailToday = () => null;
