import { resolver } from '../../shared/resolver';
import { listUsers } from './list-users';
import { saveUser } from './save-user';

export const handler = resolver({ listUsers, saveUser });
