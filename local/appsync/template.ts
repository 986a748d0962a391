import { VelocityTemplate } from '@aws-amplify/amplify-appsync-simulator/lib/velocity/index.js';
import { TemplateSentError } from '@aws-amplify/amplify-appsync-simulator/lib/velocity/util/errors.js';
import './patches';

interface Internals {
  buildRenderContext(...args: Parameters<VelocityTemplate['render']>): {
    ctx: { identity: { put(name: string, value: unknown): void } | null };
  };
}

/** A mapping template as the simulator renders it, corrected where AppSync behaves differently. */
export class Template extends VelocityTemplate {
  constructor(...args: ConstructorParameters<typeof VelocityTemplate>) {
    super(...args);
    const internals = this as unknown as Internals;
    const build = internals.buildRenderContext.bind(this);
    internals.buildRenderContext = (values, request, info) => {
      const context = build(values, request, info);
      const claims = request.jwt as Record<string, unknown> | undefined;
      context.ctx.identity?.put('groups', claims?.['cognito:groups'] ?? null);
      return context;
    };
  }

  override render(...args: Parameters<VelocityTemplate['render']>) {
    const outcome = super.render(...args);
    const info = args[2];
    // The simulator would answer null with no error, which reads as "nothing there".
    if (info && outcome.hadException && (outcome.errors as unknown[]).length === 0) {
      throw new TemplateSentError(
        'The mapping template failed.',
        'MappingTemplate',
        null,
        null,
        info,
      );
    }
    return outcome;
  }
}
