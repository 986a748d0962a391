export default {
  saveGuestCheckIn: 'anyone',
  getCleaningPlan: 'anyone',
  tickCleaning: 'anyone',
  getBookingCheckIn: 'staff',
  saveBookingCheckIn: 'staff',
  notePaperStep: 'staff',
  saveCleanerLink: 'admin',
};
