export default {
  getSpamCommunication: 'staff',
  listSpamCommunications: 'staff',
  spamByReview: 'staff',
  spamBySender: 'staff',
  updateSpamCommunication: 'staff',
  deleteSpamCommunication: 'admin',
  getMailFileUrl: 'staff',
  sendEmailMutation: 'admin',
  sendNotificationMutation: 'admin',
  scoreEmailForFraud: 'admin',
};
