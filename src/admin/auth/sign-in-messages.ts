export const MESSAGES = {
  accessDenied: 'Access denied. Admin privileges required.',
  otherAccount: 'You are already signed in with a different account. Please sign out first.',
  newPassword: 'You must set a new password to continue.',
  totp: 'Please enter your authenticator code.',
  sms: 'Please enter the SMS code sent to your phone.',
  unexpectedState: 'Unexpected authentication state',
  weakPassword: 'Please ensure your password meets all requirements.',
  weakPasswordOrNoCode:
    "Please ensure your password meets all requirements and you've entered the verification code.",
  passwordReset: 'Your password has been reset. Please sign in with your new password.',
  signOutFailed: 'Failed to sign out. Please try again.',
} as const;

export const codeSent = (email: string) =>
  `If ${email} has an account, a code is on its way. If you have not yet accepted your invitation, you get a new invitation instead: go back and sign in with its password.`;

export const unknownChallenge = (step: string) =>
  `Automatic authentication challenge failed: ${step}`;

/** `refused` goes before the user pool's reason; `broken` stands alone when it gave none. */
const FAILURES = {
  signIn: { refused: 'Login failed', broken: 'An error occurred during login. Please try again.' },
  newPassword: {
    refused: 'Failed to set new password',
    broken: 'An error occurred while setting your password. Please try again.',
  },
  sendCode: {
    refused: 'Failed to send verification code',
    broken: 'Failed to send verification code. Please check your connection.',
  },
  reset: {
    refused: 'Failed to reset password',
    broken: 'Failed to reset password. Please check your connection.',
  },
};

/** Runs a request to the user pool; a failure is thrown on with the text to show. */
export async function attempt<T>(what: keyof typeof FAILURES, request: Promise<T>): Promise<T> {
  try {
    return await request;
  } catch (cause) {
    const { refused, broken } = FAILURES[what];
    const answered = cause instanceof Error && cause.name.endsWith('Exception');
    throw new Error(answered ? `${refused}: ${cause.message}` : broken, { cause });
  }
}
