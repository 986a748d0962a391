export const EmailsTab = () => null;
