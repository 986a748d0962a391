import { cpus } from 'node:os';
import { runCommand } from '../run/command';
import { importSubjects, subjectsIn } from '../run/subjects';
import { StartError } from '../../local/start-error';

// Usage: npm run bench [-- subject…]. A subject measures when imported, or in its default export.
await runCommand(async () => {
  const known = subjectsIn('scripts/bench');
  const wanted = process.argv.slice(2);
  const unknown = wanted.find((name) => !known.includes(name));
  if (unknown)
    throw new StartError(`There is no bench "${unknown}". Choose from: ${known.join(', ')}.`);

  console.log(`Node ${process.version} on ${cpus().length} cores (${cpus()[0]?.model})`);
  for (const name of wanted.length > 0 ? wanted : known) {
    console.log(`\n# ${name}`);
    const [subject] = await importSubjects<{ default?(): Promise<void> }>('scripts/bench', [name]);
    await subject?.default?.();
  }
});
