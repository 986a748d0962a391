export const GuestMailsTab = () => null;
