import { Link, useLocation } from 'react-router-dom';
import { breadcrumbOf } from '../metadata/breadcrumb';
import styles from './page-header.module.css';

function DikeSkyline() {
  return (
    <svg
      className={styles.skyline}
      viewBox="0 0 1600 120"
      preserveAspectRatio="xMaxYMax slice"
      aria-hidden
    >
      <path d="M0 104Q700 108 1100 84T1600 66V120H0z" fill="#b5c777" />
      <path d="M1480 68V30h20v38z" fill="#c4432f" />
      <path d="M1480 38h20v8h-20zm0 15h20v8h-20z" fill="#efb93f" />
      <path d="m1477 31 13-11 13 11z" fill="#2f5745" />
      {['1392 60', '1424 62', '1548 62'].map((position) => (
        <g key={position} transform={`translate(${position})`}>
          <path d="M-4 3v8m8-8v8" stroke="#1c3444" strokeWidth="1.5" />
          <ellipse rx="8.5" ry="6" fill="#fff" />
          <ellipse cx="9" cy="-1" rx="3.5" ry="2.5" fill="#1c3444" />
        </g>
      ))}
      <path d="M0 116Q600 110 1100 104T1600 90V121H0z" fill="var(--color-page)" />
    </svg>
  );
}

export function PageHeader({ title, subtitle }: { title: string; subtitle?: string }) {
  const crumbs = breadcrumbOf(useLocation().pathname);
  return (
    <div className={styles.header}>
      <nav aria-label="Brotkrumen">
        <ol className={styles.crumbs}>
          {crumbs.map(({ name, path }, index) => (
            <li key={path}>
              {index < crumbs.length - 1 ? (
                <Link to={path}>{name}</Link>
              ) : (
                <span aria-current="page">{name}</span>
              )}
            </li>
          ))}
        </ol>
      </nav>
      <h1>{title}</h1>
      {subtitle && <p>{subtitle}</p>}
      <DikeSkyline />
    </div>
  );
}
