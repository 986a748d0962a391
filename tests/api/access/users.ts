export default { listUsers: 'admin', saveUser: 'admin' };
