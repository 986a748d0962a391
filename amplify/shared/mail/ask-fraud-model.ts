import { BedrockRuntimeClient, ConverseCommand } from '@aws-sdk/client-bedrock-runtime';
import { NodeHttpHandler } from '@smithy/node-http-handler';
import type { Assessment, MailEvidence } from '#domain/fraud/assessment';
import {
  addOpinion,
  describeForModel,
  MODEL_INSTRUCTIONS,
  readOpinion,
} from '#domain/fraud/model-opinion';
import { reportFailure } from '../report-failure';

const TIMEOUT_MS = 8000;
/** Bedrock's answers for a model that is not granted, retired or unknown. No later mail fares better. */
const LASTING = ['AccessDeniedException', 'ResourceNotFoundException', 'ValidationException'];

// Only streamed answers need the HTTP/2 that this client would otherwise insist on.
const bedrock = new BedrockRuntimeClient({ requestHandler: new NodeHttpHandler(), maxAttempts: 2 });

/** The rules' assessment with the configured model's opinion. Without an answer, the rules stand. */
export async function askFraudModel(mail: MailEvidence, rules: Assessment): Promise<Assessment> {
  const modelId = process.env.FRAUD_MODEL_ID;
  if (!modelId || rules.score === 100) return rules;
  const command = new ConverseCommand({
    modelId,
    system: [{ text: MODEL_INSTRUCTIONS }],
    messages: [{ role: 'user', content: [{ text: describeForModel(mail) }] }],
    inferenceConfig: { maxTokens: 600 },
  });
  try {
    const { output } = await bedrock.send(command, {
      abortSignal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const answer = output?.message?.content?.map(({ text }) => text ?? '').join('');
    return addOpinion(rules, readOpinion(answer ?? ''));
  } catch (error) {
    // Never the message, since it may quote the mail.
    const { name } = error as Error;
    if (LASTING.includes(name))
      reportFailure(`Bedrock refuses ${modelId}. Grant it, or change fraudModel:`, name);
    else console.warn('The fraud model gave no usable answer:', name);
    return rules;
  }
}
