export default {
  getImportBasis: 'admin',
  getPastImports: 'admin',
  importRows: 'admin',
  undoImport: 'admin',
};
