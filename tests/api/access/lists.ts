export default {
  findContacts: 'staff',
  getContactByAddress: 'staff',
  findBookings: 'staff',
  getBookingsOfYear: 'staff',
  findMessages: 'staff',
};
