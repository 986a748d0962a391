export const ENQUIRY_SUBJECT_LABELS = {
  booking: 'Buchungsanfrage',
  information: 'Information',
  question: 'Frage',
  other: 'Sonstiges',
} as const;
export type EnquirySubject = keyof typeof ENQUIRY_SUBJECT_LABELS;

export function enquiryTitle(subject: EnquirySubject | null | undefined): string {
  return subject ? ENQUIRY_SUBJECT_LABELS[subject] : 'Neue Kontaktanfrage';
}
