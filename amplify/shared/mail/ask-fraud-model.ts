import { BedrockRuntimeClient, ConverseCommand } from '@aws-sdk/client-bedrock-runtime';
import { NodeHttpHandler } from '@smithy/node-http-handler';
import type { Assessment, MailEvidence } from '#domain/fraud/assessment';
import {
  addOpinion,
  describeForModel,
  MODEL_INSTRUCTIONS,
  readOpinion,
} from '#domain/fraud/model-opinion';

const TIMEOUT_MS = 8000;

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
    // No alarm, since nothing is lost; and no message, since it may quote the mail.
    console.warn('The fraud model gave no usable answer:', (error as Error).name);
    return rules;
  }
}
