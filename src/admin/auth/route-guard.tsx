import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { Navigate, useLocation, useNavigate } from 'react-router-dom';
import {
  ACCOUNT_KEY,
  endSession,
  useAccount,
  useSessionEnded,
  useSetAccount,
  type Account,
} from '#api/auth/session';
import { Dialog, LinkButton, Loading, onDemand, SessionContext } from '#kit';

const SignInFlow = onDemand(async () => (await import('./sign-in-flow')).SignInFlow);

/** Over the page and any open form, which stay as they are. */
function SignInAgain({ email }: { email: string }) {
  const client = useQueryClient();
  const setAccount = useSetAccount();
  return (
    <Dialog title="Sitzung abgelaufen" size="small">
      <p>Bitte melden Sie sich noch einmal an. Ihre Eingaben bleiben erhalten.</p>
      <SignInFlow
        untitled
        email={email}
        onSignedIn={(account) => {
          setAccount(account);
          void client.invalidateQueries();
        }}
      />
      <LinkButton to="/" variant="quiet">
        Verwaltung verlassen
      </LinkButton>
    </Dialog>
  );
}

/** In place of the page. Loading anew then leaves no guest's data in memory or in a toast. */
function SigningOut() {
  const navigate = useNavigate();
  useEffect(() => {
    void Promise.allSettled([endSession()])
      .then(() => navigate('/admin/login', { replace: true, state: { sessionEnded: true } }))
      .then(() => location.reload());
  }, [navigate]);
  return <Loading>Sie werden abgemeldet...</Loading>;
}

function Admitted({ account, children }: { account: Account; children: ReactNode }) {
  const client = useQueryClient();
  const { userId, email, role } = account;
  const session = useMemo(
    () => ({ userId, email, isAdmin: role === 'ADMIN' }),
    [userId, email, role],
  );
  // What one user has loaded is not for the next one's eyes.
  useEffect(
    () => () =>
      client.removeQueries({ predicate: (query) => query.queryKey[0] !== ACCOUNT_KEY[0] }),
    [client],
  );
  return <SessionContext value={session}>{children}</SessionContext>;
}

/** Lets staff in, and sends anyone else to the sign-in with the page that they asked for. */
export function RouteGuard({ children }: { children: ReactNode }) {
  const { data, isPending, isFetching } = useAccount();
  const ended = useSessionEnded();
  const { pathname, search, hash } = useLocation();
  const staff = data?.role ? data : undefined;
  const [admitted, setAdmitted] = useState(staff);
  if (staff && staff !== admitted) setAdmitted(staff);

  if (ended) return <SigningOut />;
  if (!admitted) {
    if (staff || isPending || isFetching) return <Loading>Anmeldung wird geprüft...</Loading>;
    return <Navigate to="/admin/login" replace state={{ from: pathname + search + hash }} />;
  }
  return (
    <Admitted key={`${admitted.userId}/${admitted.role}`} account={admitted}>
      {children}
      {!staff && <SignInAgain email={admitted.email} />}
    </Admitted>
  );
}
