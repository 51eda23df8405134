const en = {
  title: 'Settings',
  lead: 'Your account, and your own limits on play.',
  account: {
    title: 'Account',
    logOut: 'Log out',
    name: 'Name',
    email: 'Email',
    premium: 'Premium until',
    merchantPass: 'Merchant Pass until',
    debt: 'Debt',
    id: 'Player id',
    unconfirmed: 'Your email is not confirmed.',
    resend: 'Send the link again',
    resent: 'Sent. The link works for 24 hours.',
  },
  display: {
    title: 'This device',
    reducedMotion: 'Reduce motion',
    shortcuts: 'Keyboard shortcuts (press ? for the list)',
  },
  password: {
    title: 'Password',
    current: 'Current password',
    new: 'New password',
    action: 'Change the password',
    done: 'Changed. Your other devices are logged out.',
    yours: 'Your password',
  },
  limits: {
    title: 'Daily limits',
    text: 'A stricter limit applies at once, and a looser one after 24 hours. The day begins at midnight in São Paulo.',
    lostToday: 'Net loss today',
    playedToday: 'Time betting today',
    none: 'no limit',
    loss: 'Loss (R$)',
    minutes: 'Time (minutes)',
    blank: 'Blank for no limit.',
    action: 'Save the limits',
    pending: 'From {{at}}: loss {{loss}}, time {{time}}.',
    waits: 'Saved. A higher limit applies only from {{at}}.',
  },
  breaks: {
    title: 'Take a break',
    text: 'Both stop bets and buying credits. The rest of the game stays open.',
    pause: 'Pause',
    exclusion: 'Self-exclusion',
    days_one: '{{count}} day',
    days_other: '{{count}} days',
    forGood: 'For good',
    pausedUntil: 'Paused until {{at}}.',
    excludedUntil: 'Self-excluded until {{at}}.',
    excludedForGood: 'Self-excluded for good.',
    warning: 'It begins now. Nobody can shorten or undo it, not even our staff.',
    confirm: 'Stop my betting',
  },
  totp: {
    title: 'Second factor',
    text: 'With it, logging in also takes a code from an authenticator app. Only the game’s owner can remove it.',
    begin: 'Set up',
    on: 'On',
    scan: 'Scan this with your authenticator app, or type the key into it. Then enter the code that it shows.',
    qr: 'QR code for the authenticator',
    confirm: 'Turn on',
  },
  privacy: {
    title: 'Your data',
    text: 'Take a copy of what we hold about you, or erase your account.',
    export: 'Download my data',
    erase: 'Erase my account',
    warning:
      'This cannot be undone. Your heroes, items, gold, diamonds and credits are lost with the account.',
    kept: 'Payment records and the ledger are kept without your name, as is any self-exclusion or ban. Open orders and cash-outs must end first.',
    credits: 'You still have {{amount}} in credits, which have to be cashed out first.',
    cashOut: 'Cash them out first',
    confirm: 'Erase for good',
    erased: 'Your account is erased.',
  },
};
export default en;

declare global {
  interface Texts {
    settings: typeof en;
  }
}
