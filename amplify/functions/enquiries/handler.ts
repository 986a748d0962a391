import { resolver } from '../../shared/resolver';
import { submitEnquiry } from './submit-enquiry';

export const handler = resolver({ submitEnquiry });
