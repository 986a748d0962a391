import { useLocation, useNavigate, useSearchParams } from 'react-router-dom';
import { useHydrated } from '#ui/use-hydrated';

const PARAMETER = 'bild';
const FROM_GRID = 'from-grid';

/** The viewer is a step in the browser's history, so that Back closes it and stays on the page. */
export function useOpenedPicture() {
  const [query, setQuery] = useSearchParams();
  const navigate = useNavigate();
  const cameFromGrid = useLocation().state === FROM_GRID;
  return {
    openedId: useHydrated() ? query.get(PARAMETER) : null,
    open: (id: string) => setQuery({ [PARAMETER]: id }, { state: FROM_GRID }),
    // Behind a link straight to a picture lies another site.
    close: () => (cameFromGrid ? void navigate(-1) : setQuery({}, { replace: true })),
  };
}
