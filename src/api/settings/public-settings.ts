import { readPublicSettings } from '#domain/settings/public-settings';
import { usePublished } from '../public/use-published';

export const usePublicSettings = () =>
  usePublished('settings', ['BookingConfig'], ({ BookingConfig }) =>
    readPublicSettings(BookingConfig),
  );
