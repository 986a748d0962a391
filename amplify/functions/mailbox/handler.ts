import { resolver } from '../../shared/resolver';

export const handler = resolver({});
