import { useMutation } from '@tanstack/react-query';
import type { Enquiry } from '#domain/enquiries/enquiry';
import { ask } from '../public/ask';

export function useSubmitEnquiry() {
  return useMutation({
    mutationFn: (input: Enquiry) => ask('submitEnquiry', { input }),
  });
}
