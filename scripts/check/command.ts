import { parseArgs } from 'node:util';
import { StartError } from '../../local/start-error';
import { ADDRESS_CHECKS } from './address-checks';
import { API_CHECKS } from './api-checks';
import { describeResult, runCheck, type Check } from './check';
import { CONTENT_CHECKS } from './content-checks';
import { HEADER_CHECKS } from './header-checks';
import { openSite, originOf } from './site';

export const SITE_CHECKS = [...ADDRESS_CHECKS, ...HEADER_CHECKS, ...API_CHECKS, ...CONTENT_CHECKS];

async function countFailures<Subject>(checks: Check<Subject>[], subject: Subject): Promise<number> {
  let failures = 0;
  for (const check of checks) {
    const result = await runCheck(check, subject);
    console.log(describeResult(result));
    if (result.faults.length > 0) failures += 1;
  }
  return failures;
}

/** Tries a site from outside, and with `--aws` its account. It only reads. */
export async function checkCommand(): Promise<void> {
  const { values: flags, positionals } = parseArgs({
    options: { aws: { type: 'boolean' } },
    allowPositionals: true,
  });
  const [address, ...more] = positionals;
  if (!address || more.length > 0) throw new StartError('Usage: check ADDRESS [--aws]');
  const site = await openSite(originOf(address));
  if (flags.aws && site.isLocal)
    throw new StartError(
      `${site.origin} names the local backend, which has no account. Leave out --aws.`,
    );

  let failures = await countFailures(SITE_CHECKS, site);
  if (flags.aws) {
    const { AWS_CHECKS } = await import('./aws-checks');
    const { outputs } = site;
    failures += await countFailures(AWS_CHECKS, {
      outputs,
      client: { region: outputs.auth.aws_region },
    });
  }
  if (failures > 0) throw new StartError(`\n${failures} of the checks failed on ${site.origin}.`);
  const rest = flags.aws || site.isLocal ? '' : ' Add --aws for mail, the key and the alarm.';
  console.log(`\n${site.origin} passed.${rest}`);
}
