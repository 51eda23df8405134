const en = {
  title: 'Exchanges',
  lead: 'Offers, recipes and rewards. Where there is a draw, these are its exact odds.',
  none: 'No exchange is open right now.',
  cost: 'Cost',
  costOf: 'Cost of {{times}}',
  free: 'Free',
  gives: 'Each time you get',
  oneOf: 'Each time you get one of',
  nothing: 'Nothing',
  left: {
    day: 'Left today: {{left}} of {{limit}}.',
    week: 'Left this week: {{left}} of {{limit}}.',
    ever: 'Left in all: {{left}} of {{limit}}.',
  },
  resets: 'The count starts again on {{at}}.',
  ends: 'Open until {{at}}.',
  bet: {
    notice:
      'This is a bet: its cost can be bought with money. It is for ages 18 and over, within your daily limits.',
    off: 'Paid draws are switched off.',
    minor: 'You cannot play it yet.',
    ageUnknown: 'Give your date of birth first.',
    toSettings: 'Go to Settings',
  },
  times: 'Times',
  timesRange: 'From 1 to {{most}}.',
  action: { exchange: 'Exchange', claim: 'Claim', draw: 'Draw' },
  received: 'You received:',
  receivedNothing: 'You received nothing this time.',
  overflow: 'What does not fit in your bag waits in the mailbox.',
};
export default en;

declare global {
  interface Texts {
    exchanges: typeof en;
  }
}
