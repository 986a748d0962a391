import { useMutation } from '@tanstack/react-query';
import type { InputOf } from '../client';
import { ask } from '../public/ask';

export function useRequestBooking() {
  return useMutation({
    mutationFn: (input: InputOf<'requestBooking'>) => ask('requestBooking', { input }),
  });
}
