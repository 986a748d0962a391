import { scoreCorpus } from './mail/corpus';
import { timeHostileMails } from './mail/hostile';

export default async function (): Promise<void> {
  const failures = [...(await scoreCorpus()), ...(await timeHostileMails())];
  if (failures.length > 0) throw new Error(failures.join('\n'));
}
