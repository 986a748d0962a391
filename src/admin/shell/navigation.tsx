import { Ellipsis, LogOut } from 'lucide-react';
import { useState } from 'react';
import { NavLink } from 'react-router-dom';
import { endSession } from '#api/auth/session';
import { alerts } from '#ui/alerts';
import { Dialog, useLeave, useSession } from '#kit';
import { MESSAGES } from '../auth/sign-in-messages';
import styles from './admin-shell.module.css';
import { DAILY, MENU, type Destination } from './destinations';

function Links({ items, onClick }: { items: Destination[]; onClick?: () => void }) {
  return items.map(({ to, label, icon: Icon }) => (
    <NavLink key={to} to={to} end={to === '/admin'} className={styles.item} onClick={onClick}>
      <Icon size={20} aria-hidden />
      {label}
    </NavLink>
  ));
}

function logOut() {
  // Loading the page anew leaves no guest's data in memory.
  endSession().then(
    () => location.assign('/admin/login'),
    () => alerts.error(MESSAGES.signOutFailed),
  );
}

function LogoutButton() {
  const leave = useLeave();
  return (
    <button type="button" className={styles.item} onClick={() => leave(logOut)}>
      <LogOut size={20} aria-hidden />
      Logout
    </button>
  );
}

/** A header on a desk and a bar under the thumb on a phone. */
export function Navigation() {
  const { isAdmin } = useSession();
  const [menuOpen, setMenuOpen] = useState(false);
  const closeMenu = () => setMenuOpen(false);
  const groups = Object.entries(MENU)
    .map(([name, items]) => ({ name, items: items.filter((item) => isAdmin || !item.adminOnly) }))
    .filter(({ items }) => items.length > 0);

  return (
    <nav aria-label="Verwaltung" className={styles.nav}>
      <Links items={DAILY} />
      <div className={styles.wideOnly}>
        <Links items={groups.flatMap(({ items }) => items).filter((item) => item.inHeader)} />
      </div>
      <button
        type="button"
        className={styles.item}
        aria-haspopup="dialog"
        onClick={() => setMenuOpen(true)}
      >
        <Ellipsis size={20} aria-hidden />
        Mehr
      </button>
      <div className={`${styles.wideOnly} ${styles.last}`}>
        <LogoutButton />
      </div>
      {menuOpen && (
        <Dialog title="Mehr" size="small" onClose={closeMenu}>
          {groups.map(({ name, items }) => (
            <div key={name} className={styles.menu}>
              <h3>{name}</h3>
              <Links items={items} onClick={closeMenu} />
            </div>
          ))}
          <div className={styles.menu}>
            <LogoutButton />
          </div>
        </Dialog>
      )}
    </nav>
  );
}
