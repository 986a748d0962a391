import { Helmet } from 'react-helmet-async';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import { z } from 'zod';
import { SESSION_ENDED } from '#domain/users/session-ended';
import { useSetAccount } from '#api/auth/session';
import { Notice } from '#kit';
import { SignInFlow } from './sign-in-flow';
import styles from './sign-in.module.css';

/** What the route guard leaves in the history entry. */
const returnState = z
  .object({
    from: z.string().startsWith('/admin').catch('/admin'),
    sessionEnded: z.boolean().optional(),
  })
  .catch({ from: '/admin' });

export function SignInPage() {
  const { from, sessionEnded } = returnState.parse(useLocation().state);
  const navigate = useNavigate();
  const setAccount = useSetAccount();
  return (
    <main className={styles.page}>
      <Helmet>
        <title>Admin Login – Lüttje Koje</title>
      </Helmet>
      <Link to="/" className={styles.brand}>
        Lüttje Koje
      </Link>
      {sessionEnded && <Notice>{SESSION_ENDED}</Notice>}
      <div className={styles.card}>
        <SignInFlow
          onSignedIn={(account) => {
            setAccount(account);
            void navigate(from, { replace: true });
          }}
        />
      </div>
    </main>
  );
}
