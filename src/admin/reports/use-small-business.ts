import type { Day } from '#domain/days/day';
import { INVOICING, taxModeOn } from '#domain/invoices/invoicing-setting';
import { useSetting } from '#api/settings/setting';
import { useSession } from '#kit';

/** Whether the small-business limit concerns the hosts today. Undefined for an editor, or until they chose. */
export function useIsSmallBusiness(today: Day): boolean | undefined {
  const setting = useSetting(INVOICING, { enabled: useSession().isAdmin }).data;
  const mode = setting && taxModeOn(today, setting.value);
  return mode ? mode === 'SMALL_BUSINESS' : undefined;
}
