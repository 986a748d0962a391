export default {
  getPublishedReview: 'anyone',
  listPublishedReviews: 'anyone',
  getGuestReview: 'anyone',
  saveGuestReview: 'anyone',
  withdrawGuestReview: 'anyone',
  getReview: 'staff',
  listReviews: 'staff',
  waitingReviews: 'staff',
  moderateReview: 'staff',
  deleteReview: 'admin',
};
