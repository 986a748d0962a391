export default {
  getUpkeep: 'staff',
  listUpkeeps: 'staff',
  settleUpkeep: 'admin',
};
