export const SpamTab = () => null;
