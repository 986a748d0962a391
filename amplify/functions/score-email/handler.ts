import { resolver } from '../../shared/resolver';
import { scoreEmailForFraud } from './score-email';

export const handler = resolver({ scoreEmailForFraud });
