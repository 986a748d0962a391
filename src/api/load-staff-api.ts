import { onceUnlessFailed } from './once-unless-failed';
import { loadOutputs } from './outputs';
import { STAFF_API_ID, type StaffApi } from './wire/staff-api';

/** Only a page that was never published, as with `npm run dev`, has to fetch all of the outputs. */
export const loadStaffApi = onceUnlessFailed(async (): Promise<StaffApi> => {
  const carried = document.getElementById(STAFF_API_ID)?.textContent;
  if (carried) return JSON.parse(carried) as StaffApi;
  const [{ describeStaffApi }, outputs] = await Promise.all([
    import('./wire/describe-staff-api'),
    loadOutputs(),
  ]);
  return describeStaffApi(outputs);
});

/** The local backend names its endpoints by path, so that it can run on any port. */
export const absoluteUrl = (pathOrUrl: string): string => new URL(pathOrUrl, location.origin).href;

/** Where a key under `public/` is served: `${await loadFilesUrl()}/${key}`. */
export async function loadFilesUrl(): Promise<string> {
  const { custom } = await loadStaffApi();
  return absoluteUrl(custom?.filesUrl ?? '/').replace(/\/$/, '');
}
