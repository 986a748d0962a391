import { importRule, projectPath } from './imports.js';

const AREAS = ['src/site', 'src/admin', 'src/guest'];

const within = (file, ...folders) => folders.some((folder) => file.startsWith(`${folder}/`));
const functionOf = (file) => /^amplify\/functions\/([^/]+)\//.exec(file)?.[1];

/** Why the file `from` may not import the project file `to`, if it may not. */
function fileViolation(from, to) {
  if (within(from, 'domain') && !within(to, 'domain')) return 'domain imports only itself.';
  if (within(from, 'local') && !within(to, 'local')) return 'local knows nothing of the product.';
  if (within(from, 'amplify') && !within(to, 'amplify', 'domain')) {
    return 'The backend imports only itself and domain.';
  }
  if (functionOf(to) && within(from, 'amplify/shared')) return 'Shared code imports no function.';
  if (functionOf(from) && functionOf(to) && functionOf(from) !== functionOf(to)) {
    return 'Functions do not import each other: move the code to amplify/shared.';
  }
  if (!within(from, 'src')) return undefined;
  if (within(to, 'amplify') && to !== 'amplify/config' && !within(from, 'src/api')) {
    return 'Only src/api knows the backend.';
  }
  if (!within(to, 'src', 'domain', 'amplify')) return 'The app imports no tooling.';
  const area = AREAS.find((folder) => within(to, folder));
  if (area && !within(from, area, 'src/app')) return `Only src/app imports ${area}.`;
  return undefined;
}

function packageViolation(from, name) {
  if (within(from, 'domain') && /^(react|aws-|@aws-)/.test(name)) {
    return 'domain is free of React and AWS.';
  }
  if (within(from, 'src') && !within(from, 'src/api') && /^aws-amplify(\/|$)/.test(name)) {
    return 'Only src/api imports aws-amplify.';
  }
  if (!within(from, 'src/admin') && name.startsWith('@aws-amplify/ui-react')) {
    return 'The component kit is for the back office only.';
  }
  return undefined;
}

/** `from` is relative to the project's root; `source` is as written in the import. */
export function importViolation(from, source) {
  const to = projectPath(from, source);
  return to ? fileViolation(from, to) : packageViolation(from, source);
}

/** The ESLint rule that says which part of the project may import which. */
export const importRules = importRule(importViolation);
