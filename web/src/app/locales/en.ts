const en = {
  skip: 'Skip to the content',
  navigation: 'Main',
  more: 'More',
  wallet: 'Wallet',
  logIn: 'Log in',
  unread: 'Inbox, {{unread}} unread',
  shortcuts: 'Shortcuts',
  openTab: 'Open a tab',
  focusSearch: 'Search',
  showHelp: 'Show this list',
  notFound: 'A dead end',
  notFoundText: 'There is nothing at this address.',
  home: 'Back to the game',
  updateReady: 'A new version is ready.',
  update: 'Update',
  spin: 'Spin the slot',
  space: 'Space',
  maintenance:
    'The game is under maintenance. You can look around, but not play or trade. Payments already made are still delivered.',
  paused: 'Paused for now: {{features}}.',
  eventUntil: 'is on until {{at}}.',
  feature: {
    registration: 'new accounts',
    crafting: 'crafting',
    hunts: 'hunts',
    lootBoxes: 'chests',
    market: 'the market',
    buyOrders: 'buy orders',
    rentals: 'rentals',
    auctions: 'auctions',
    store: 'the store',
    cashOuts: 'cash-outs',
    exchanges: 'exchanges',
    messages: 'messages',
    ads: 'rewarded ads',
  },
};
export default en;

declare global {
  interface Texts {
    app: typeof en;
  }
}
