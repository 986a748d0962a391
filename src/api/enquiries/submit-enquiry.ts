import { useMutation } from '@tanstack/react-query';
import type { Enquiry } from '#domain/enquiries/enquiry';
import { visitor } from '../client';

export function useSubmitEnquiry() {
  return useMutation({
    mutationFn: (input: Enquiry) =>
      visitor.call((client) => client.mutations.submitEnquiry({ input })),
  });
}
