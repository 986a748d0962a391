export default {
  listUsers: 'admin',
  saveUser: 'admin',
  signOutEverywhere: 'staff',
  repeatInvitation: 'anyone',
};
