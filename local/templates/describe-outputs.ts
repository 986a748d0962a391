import { existsSync, readFileSync } from 'node:fs';
import type { Assembly } from './assembly';
import { PLACEHOLDER_ORIGIN, REGION, type UserPoolDescription } from './description';
import { API_KEY } from './resource-attributes';

function modelIntrospection(assembly: Assembly): unknown {
  const [file] = assembly
    .all<{ SourceObjectKeys: string[] }>('Custom::CDKBucketDeployment')
    .flatMap(({ SourceObjectKeys }) => SourceObjectKeys)
    .map((key) => `${assembly.assetPath(key)}/modelIntrospectionSchema.json`)
    .filter((candidate) => existsSync(candidate));
  return file && JSON.parse(readFileSync(file, 'utf8'));
}

/** What `ampx` would write to amplify_outputs.json, less the identity pool, which nothing uses. */
export function describeOutputs(assembly: Assembly, pool: UserPoolDescription) {
  const list = (name: string) => JSON.parse(assembly.output(name) || '[]') as string[];
  const added = (assembly.output('customOutputs') ?? '{}').replaceAll(PLACEHOLDER_ORIGIN, '');
  const { custom } = JSON.parse(added) as { custom?: object };
  const policy = pool.passwordPolicy;
  const mfa = assembly.output('mfaConfiguration');
  return {
    version: '1.4',
    auth: {
      aws_region: REGION,
      user_pool_id: pool.id,
      user_pool_client_id: pool.clientId,
      username_attributes: list('usernameAttributes'),
      user_verification_types: list('verificationMechanisms'),
      standard_required_attributes: list('signupAttributes'),
      mfa_configuration: mfa === 'ON' ? 'REQUIRED' : mfa === 'OPTIONAL' ? mfa : 'NONE',
      mfa_methods: list('mfaTypes'),
      password_policy: {
        min_length: policy.MinimumLength,
        require_lowercase: Boolean(policy.RequireLowercase),
        require_uppercase: Boolean(policy.RequireUppercase),
        require_numbers: Boolean(policy.RequireNumbers),
        require_symbols: Boolean(policy.RequireSymbols),
      },
    },
    data: {
      url: '/graphql',
      aws_region: REGION,
      api_key: API_KEY,
      default_authorization_type: assembly.output('awsAppsyncAuthenticationType'),
      authorization_types: assembly.output('awsAppsyncAdditionalAuthenticationTypes')?.split(','),
      model_introspection: modelIntrospection(assembly),
    },
    custom: { ...custom, userPoolEndpoint: '/_cognito' },
  };
}
