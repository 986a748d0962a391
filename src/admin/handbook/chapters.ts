/** What scripts/build/handbook-plugin.ts makes of a Markdown file. */
interface Chapter {
  title: string;
  tasks: { id: string; title: string }[];
  html: string;
}

const FILES = import.meta.glob<Chapter>('/docs/handbuch/*.md', { eager: true, import: 'default' });

export const chapterNamed = (name = 'README'): Chapter | undefined =>
  FILES[`/docs/handbuch/${name}.md`];
