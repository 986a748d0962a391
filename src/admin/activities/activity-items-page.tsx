export const ActivityItemsPage = () => null;
