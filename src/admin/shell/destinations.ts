import {
  BookOpen,
  CalendarDays,
  ChartColumn,
  Compass,
  Croissant,
  FileText,
  Images,
  Landmark,
  LayoutDashboard,
  Search,
  Settings,
  Star,
  UserCog,
  UserRound,
  Users,
  type LucideIcon,
} from 'lucide-react';

export interface Destination {
  to: string;
  label: string;
  icon: LucideIcon;
  adminOnly?: boolean;
  /** Also in the header of a wide screen. */
  inHeader?: boolean;
}

/** Always in sight. A phone's bar has room for four beside "Mehr". */
export const DAILY: Destination[] = [
  { to: '/admin', label: 'Dashboard', icon: LayoutDashboard },
  { to: '/admin/contacts', label: 'Kontakte', icon: Users },
  { to: '/admin/bookings', label: 'Buchungen', icon: CalendarDays },
  { to: '/admin/search', label: 'Suche', icon: Search },
];

/** The groups behind "Mehr". */
export const MENU: Record<string, Destination[]> = {
  'Im Haus': [{ to: '/admin/kitchen', label: 'Küchenliste', icon: Croissant }],
  Geld: [
    { to: '/admin/payments', label: 'Zahlungen', icon: Landmark },
    { to: '/admin/reports', label: 'Auswertung', icon: ChartColumn },
  ],
  Website: [
    { to: '/admin/gallery', label: 'Gallery', icon: Images, inHeader: true },
    { to: '/admin/activities', label: 'Aktivitäten', icon: Compass, inHeader: true },
    { to: '/admin/texts', label: 'Texte', icon: FileText, inHeader: true },
    { to: '/admin/reviews', label: 'Bewertungen', icon: Star },
  ],
  Verwaltung: [
    { to: '/admin/settings', label: 'Einstellungen', icon: Settings, inHeader: true },
    { to: '/admin/users', label: 'Benutzer', icon: UserCog, adminOnly: true },
    { to: '/admin/account', label: 'Konto', icon: UserRound },
    { to: '/admin/handbuch', label: 'Handbuch', icon: BookOpen },
  ],
};
