import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Code, Runtime } from 'aws-cdk-lib/aws-lambda';
import type { Recipe, Recipes } from './recipes';

// Synthesises amplify/backend.ts as a branch deploy would, without an account.
// Usage: synthesise.ts <empty folder> [--no-bundles]

const [folder = '', flag] = process.argv.slice(2);
process.env.CDK_OUTDIR = folder;
process.env.CDK_CONTEXT_JSON = JSON.stringify({
  'amplify-backend-namespace': 'local',
  'amplify-backend-name': 'main',
  'amplify-backend-type': 'branch',
  'aws:cdk:disable-stack-trace': true,
  ...(flag === '--no-bundles' && { 'aws:cdk:bundling-stacks': [] }),
});

// Notes how Amplify has CDK bundle each function, so that one can be bundled again on its own.
const require = createRequire(import.meta.url);
const nodejs = path.dirname(require.resolve('aws-cdk-lib/aws-lambda-nodejs'));
const { Bundling } = require(path.join(nodejs, 'lib/bundling.js')) as {
  Bundling: { bundle(scope: unknown, options: Recipe & { runtime: Runtime }): Code };
};
const recipes: Recipes = {};
const bundle = Bundling.bundle.bind(Bundling);
Bundling.bundle = (scope, options) => {
  const { banner, loader, minify, runtime } = options;
  const entry = path.relative('.', options.entry).split(path.sep).join('/');
  const target = runtime.name.replace(/^nodejs(\d+).*/, 'node$1');
  // Relative, so that the project's folder can move.
  const inject = options.inject?.map((file) => file.replace(/^.*?node_modules/, './node_modules'));
  const code = bundle(scope, options);
  const bind = code.bind.bind(code);
  code.bind = (lambda) => {
    const name = lambda.node.id.replace(/-lambda$/, '');
    if (entry.startsWith('amplify/'))
      recipes[name] = { entry, banner, inject, loader, minify, target };
    return bind(lambda);
  };
  return code;
};

await import(pathToFileURL('amplify/backend.ts').href);
process.emit('message', 'amplifySynth', undefined);
writeFileSync(path.join(folder, 'recipes.json'), JSON.stringify(recipes));
