import { z } from 'zod';
import { emailAddress } from '../input/fields';
import { keysOf } from '../keys-of';
import { ROLE_LABELS } from './roles';

export const invitationSchema = z.object({
  email: emailAddress(),
  role: z.enum(keysOf(ROLE_LABELS), 'Bitte wählen Sie eine Rolle.'),
});
