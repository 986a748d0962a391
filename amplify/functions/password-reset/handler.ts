import { reportFailure } from '../../shared/report-failure';
import { endSessions } from '../../shared/sessions/end-sessions';

interface Confirmation {
  triggerSource: string;
  userPoolId: string;
  userName: string;
}

/** Cognito leaves other devices signed in after a reset. It wants its event back. */
export async function handler(event: Confirmation): Promise<Confirmation> {
  if (event.triggerSource !== 'PostConfirmation_ConfirmForgotPassword') return event;
  try {
    await endSessions({ UserPoolId: event.userPoolId, Username: event.userName });
    return event;
  } catch (error) {
    reportFailure('Ending sessions after a reset', error);
    // The sign-in screen shows this.
    throw new Error('Other devices are still signed in. Please request a new code', {
      cause: error,
    });
  }
}
