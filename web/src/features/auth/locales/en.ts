const en = {
  tagline: 'Forge, upgrade and trade. Every roll can be proved.',
  plainTagline: 'Play and trade. Every roll can be proved.',
  logIn: 'Log in',
  register: 'Create account',
  email: 'Email',
  password: 'Password',
  displayName: 'Name in the game',
  birthDate: 'Date of birth',
  birthDateHint: 'Betting and selling are for ages 18 and over.',
  noAccount: 'New here?',
  hasAccount: 'Already playing?',
  browse: 'Browse the market',
  verify: 'Verify a roll',
  totpCode: 'Authenticator code',
  totpHint: 'This account takes a second factor: the six digits in your app.',
  recovery: {
    code: 'Recovery code',
    hint: 'One of the codes that you saved. Each works once.',
    use: 'Use a recovery code',
    useApp: 'Use the authenticator',
  },
  invalid: { eitherCode: 'Type the six digits in your app, or a whole recovery code.' },
  invitationCode: 'Invitation code',
  invitationHint: 'For now, new accounts are by invitation only.',
  localInbox: 'Open the local inbox',
  forgot: {
    link: 'Forgot your password?',
    title: 'Forgotten password',
    hint: 'We will send a link to choose a new password.',
    action: 'Send the link',
    sent: 'If that address has an account, a link is on its way. Only the newest works: once, within an hour.',
  },
  reset: {
    title: 'Reset your password',
    password: 'New password',
    hint: 'At least 8 characters. Every device will be logged out.',
    action: 'Save',
    done: 'Your password is changed. Log in with it.',
    another: 'Ask for another link',
  },
  confirm: {
    title: 'Confirm your email',
    text: 'Confirm that this address is yours, if you opened an account with it.',
    action: 'Confirm',
    done: 'Your address is confirmed.',
    play: 'Play',
  },
  guest: {
    action: 'Play as a guest',
    done: 'You are playing as a guest.',
    shutOut:
      'This browser’s guest account no longer opens this way. Log in with its email, or press again to begin as a new guest.',
  },
  loggedIn: 'You are logged in.',
};
export default en;

declare global {
  interface Texts {
    auth: typeof en;
  }
}
