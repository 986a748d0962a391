import { readEvidence } from '#domain/fraud/read-evidence';
import { scoreMail } from '#domain/fraud/score-mail';
import { Refusal } from '#domain/refusal';
import { askFraudModel } from '../../shared/mail/ask-fraud-model';
import type { Operation } from '../../shared/resolver';

const MAX_CHARACTERS = 500_000;

export const scoreEmailForFraud: Operation<'scoreEmailForFraud'> = async ({ emailData }) => {
  if (!emailData.trim()) throw new Refusal('INVALID', 'Bitte geben Sie die zu prüfende E-Mail an.');
  if (emailData.length > MAX_CHARACTERS) {
    throw new Refusal('LIMIT', 'Die E-Mail darf höchstens 500.000 Zeichen lang sein.');
  }
  const mail = await readEvidence(emailData);
  return JSON.stringify(await askFraudModel(mail, scoreMail(mail)));
};
