import type { Delivery, DeliveryState } from './delivery';

/** What is known of a call that failed. */
export interface Failure {
  name?: string;
  /** Of the answer, if there was one. */
  status?: number;
  /** Of the network's error. */
  code?: string;
}

const NEVER_CONNECTED = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'EHOSTUNREACH', 'ENETUNREACH'];

/**
 * Only a refusal, or a connection that never came about, proves that nothing was sent. A server
 * error can come after the mail has left, and SES has no key by which it would notice a repeat.
 */
export function stateAfterFailure({ status = 0, code = '' }: Failure): DeliveryState {
  const isRefusal = status >= 400 && status < 500;
  return isRefusal || NEVER_CONNECTED.includes(code) ? 'WAITING' : 'UNKNOWN';
}

const UNVERIFIED = 'Der Mailserver hat sie abgelehnt. Sind Absender und Empfänger freigeschaltet?';
const PAUSED = 'Der Versand ist beim Mailanbieter angehalten.';
const TOO_MANY = 'Das Versandlimit ist erreicht.';
const CAUSES: Record<string, string> = {
  MessageRejected: UNVERIFIED,
  MailFromDomainNotVerifiedException: UNVERIFIED,
  AccountSuspendedException: PAUSED,
  SendingPausedException: PAUSED,
  LimitExceededException: TOO_MANY,
  TooManyRequestsException: TOO_MANY,
};

export function mailFailure(failure: Failure): Delivery {
  const state = stateAfterFailure(failure);
  if (state === 'UNKNOWN') {
    const answer = failure.status ? 'einen Fehler gemeldet' : 'nicht rechtzeitig geantwortet';
    return { state, problem: `Der Mailserver hat ${answer}.` };
  }
  // The same mail would be refused every time.
  if (failure.name === 'BadRequestException') {
    const problem = 'Der Mailserver hat sie abgelehnt. Bitte prüfen Sie die Adresse.';
    return { state: 'FAILED', problem };
  }
  const usual = failure.status ? 'hat sie abgelehnt' : 'ist gerade nicht erreichbar';
  return { state, problem: CAUSES[failure.name ?? ''] ?? `Der Mailserver ${usual}.` };
}
