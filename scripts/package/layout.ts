import path from 'node:path';

/** Where the parts of the packed product lie in its folder. */
export const layoutOf = (folder: string) => ({
  program: path.join(folder, 'luettje-koje.mjs'),
  workerFile: path.join(folder, 'worker.mjs'),
  descriptionFile: path.join(folder, 'description.json'),
  functions: path.join(folder, 'functions'),
  site: path.join(folder, 'site'),
  publisher: path.join(folder, 'publisher'),
  rules: path.join(folder, 'hosting.json'),
});
