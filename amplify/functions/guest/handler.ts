import { resolver } from '../../shared/resolver';
import { answerOffer } from './answer-offer';
import { getGuestPage } from './get-guest-page';
import { saveGuestOrder } from './save-guest-order';

export const handler = resolver({ getGuestPage, answerOffer, saveGuestOrder });
