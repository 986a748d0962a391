export default {
  getPublication: 'staff',
  getToday: 'staff',
  getUpkeep: 'staff',
  listUpkeeps: 'staff',
  settleUpkeep: 'admin',
};
