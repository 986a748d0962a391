import type { Caller } from '../../local/control/caller';
import type { Connection } from '../../local/control/connection';

/** The running backend, as each subject's file in this folder gets it. */
export type Demo = Connection & { admin: Caller; editor: Caller };

export interface DemoSubject {
  name: string;
  /** Lower numbers run first. The default is 50. */
  order?: number;
  default?(demo: Demo): Promise<void>;
}

const DEFAULT_ORDER = 50;

/** Runs every subject, also after one has failed, and returns what went wrong. */
export async function addDemoData(demo: Demo, subjects: DemoSubject[]): Promise<string[]> {
  const failures: string[] = [];
  const rank = ({ order = DEFAULT_ORDER }: DemoSubject) => order;
  for (const subject of subjects.toSorted((a, b) => rank(a) - rank(b))) {
    await subject.default?.(demo).catch((error: Error) => {
      failures.push(`The demo data for ${subject.name} is incomplete: ${error.message}`);
    });
  }
  return failures;
}
