import { createContext, useContext } from 'react';

export interface Session {
  userId: string;
  email: string;
  /** False for an editor, who sees no control that only an admin can use. */
  isAdmin: boolean;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('useSession needs a screen behind the route guard.');
  return session;
}
