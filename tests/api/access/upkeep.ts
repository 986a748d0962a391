export default {
  getPublication: 'staff',
  getUpkeep: 'staff',
  listUpkeeps: 'staff',
  settleUpkeep: 'admin',
};
