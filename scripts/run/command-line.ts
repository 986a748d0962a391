const quoted = (word: string) =>
  /^[\w./:-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

/** A command as its reader would type it. The project's run from their sources; the package is a bundle. */
export function commandLine(name: string, words: string[]): string {
  const command = import.meta.url.endsWith('.ts')
    ? `npm run ${name} --`
    : `npx luettje-koje ${name}`;
  return [command, ...words.map(quoted)].join(' ');
}
