export default {
  getGuestPage: 'anyone',
  answerOffer: 'anyone',
  saveGuestOrder: 'anyone',
  sendOffer: 'admin',
  closeOffer: 'admin',
  saveGuestLink: 'admin',
  getOffer: 'admin',
  listOffers: 'admin',
  getGuestRecord: 'admin',
  listGuestRecords: 'admin',
};
