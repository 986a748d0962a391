import { useQuery } from '@tanstack/react-query';
import { readPublicSettings } from '#domain/settings/public-settings';
import { visitor } from '../client';

async function fetchPublicSettings() {
  return readPublicSettings(
    await visitor.all((client, page) => client.models.BookingConfig.list(page)),
  );
}

export const usePublicSettings = () =>
  useQuery({ queryKey: ['public-settings'], queryFn: fetchPublicSettings });
