import { resolver } from '../../shared/resolver';
import { getToday } from './get-today';

export const handler = resolver({ getToday });
