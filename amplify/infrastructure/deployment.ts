import type { Construct } from 'constructs';
import { config, SANDBOX_ADDRESS, type DeployConfig } from '../config';

/** The app's id under which the local backend is synthesised. Amplify gives no app this one. */
const LOCAL_APP = 'local';
const EXAMPLE_DOMAIN = /(^|[.@/])example(\.(org|com|net))?$/i;

const contextOf = (scope: Construct, key: string) =>
  String(scope.node.tryGetContext(`amplify-backend-${key}`));

export const isSandbox = (scope: Construct): boolean => contextOf(scope, 'type') === 'sandbox';

function faultsOf({ siteAddress, mailDomain, alarmAddress = '' }: DeployConfig): string[] {
  const examples = Object.entries({ siteAddress, mailDomain, alarmAddress })
    .filter(([, value]) => EXAMPLE_DOMAIN.test(value))
    .map(([name]) => `${name} is still an example`);
  return [
    ...examples,
    !/^https:\/\/[a-z\d.-]+$/.test(siteAddress) &&
      'siteAddress must be https:// and a host in small letters, with no closing slash',
    !/^[a-z\d-]+(\.[a-z\d-]+)+$/.test(mailDomain) && 'mailDomain must be a bare domain',
    !/^[^\s@]+@[^\s@]+$/.test(alarmAddress) && 'alarmAddress must name who is told of a failure',
  ].filter((fault) => fault !== false);
}

/**
 * The settings as this kind of deploy takes them. A sandbox links to the developer's machine and
 * alarms nobody. A branch with unfit ones would mail guests dead links and fail unheard.
 */
export function configFor(scope: Construct): DeployConfig {
  if (isSandbox(scope)) return { ...config, siteAddress: SANDBOX_ADDRESS, alarmAddress: undefined };
  const faults = contextOf(scope, 'namespace') === LOCAL_APP ? [] : faultsOf(config);
  if (faults.length > 0)
    throw new Error(`Edit amplify/config.ts before deploying a branch: ${faults.join('; ')}.`);
  return config;
}
