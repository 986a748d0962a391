import { useState } from 'react';

/** One per opened form, so that sending it twice stores it once. */
export const useRequestId = (): string => useState(() => crypto.randomUUID())[0];
