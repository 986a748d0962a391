import { resolver } from '../../shared/resolver';
import { getAvailability } from './get-availability';

export const handler = resolver({ getAvailability });
