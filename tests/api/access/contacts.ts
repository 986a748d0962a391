export default {
  getContact: 'staff',
  listContacts: 'staff',
  contactsByCreation: 'staff',
  contactsAwaitingReply: 'staff',
  contactsByStatus: 'staff',
  createContact: 'admin',
  updateContact: 'staff',
  deleteContact: 'admin',
  exportContact: 'admin',

  getContactCommunication: 'staff',
  listContactCommunications: 'staff',
  communicationsByContact: 'staff',
  communicationsByType: 'staff',
  mailsByCreation: 'staff',
  mailsByProblem: 'staff',
  saveContactCommunication: 'staff',
  deleteContactCommunication: 'admin',

  // Anyone signed in may ask, and gets only their own records.
  getUserReadStatus: 'signedIn',
  listUserReadStatuses: 'signedIn',
  readStatusesByCommunication: 'signedIn',
  readStatusesByContact: 'signedIn',
  getContactUserStatus: 'signedIn',
  listContactUserStatuses: 'signedIn',
  userStatusesByContact: 'signedIn',
  // These take a user's id, and refuse any but the caller's own.
  readStatusesByUser: 'nobody',
  userStatusesByUser: 'nobody',
  setReadState: 'staff',
};
