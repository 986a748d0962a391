import type { Needs } from '../infrastructure/app-function';

export const PARKING_NEEDS: Needs = { reads: ['Upkeep'], writes: ['ParkedWork'] };
