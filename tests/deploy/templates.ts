import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { readAssembly } from '../../local/templates/assembly';
import { buildBackend } from '../../scripts/build/backend';

const { assembly: folder, descriptionFile } = await buildBackend();
const read = (file: string) => readFileSync(path.resolve(folder, file), 'utf8');

/** What a branch deploy would send to CloudFormation. */
export const templates = readdirSync(folder)
  .filter((name) => name.endsWith('.template.json'))
  .map((name) => ({ name, bytes: Buffer.byteLength(read(name)), json: JSON.parse(read(name)) }));

export const assembly = readAssembly(folder);
export const description = JSON.parse(read(descriptionFile));
export const validationReport = JSON.parse(read('validation-report.json'));

/** Unevaluated, with their deletion policies. */
export const resourcesOf = (type: string) =>
  templates
    .flatMap(({ json }) => Object.entries(json.Resources))
    .filter(([, { Type }]) => Type === type)
    .map(([id, resource]) => ({ id, ...resource }));
