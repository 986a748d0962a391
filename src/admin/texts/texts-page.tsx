export const TextsPage = () => null;
