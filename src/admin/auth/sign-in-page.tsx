import { Helmet } from 'react-helmet-async';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import { z } from 'zod';
import { useSetAccount } from '#api/auth/session';
import { SignInFlow } from './sign-in-flow';
import styles from './sign-in.module.css';

/** What the route guard leaves in the history entry. */
const returnState = z.object({ from: z.string().startsWith('/admin') }).catch({ from: '/admin' });

export function SignInPage() {
  const { from } = returnState.parse(useLocation().state);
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
