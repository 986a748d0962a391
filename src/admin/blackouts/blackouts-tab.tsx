export const BlackoutsTab = () => null;
