const en = {
  title: 'Inventory',
  lead: 'Open an item to lock, move or sell it.',
  sort: { original: 'Original', name: 'Name', quality: 'Quality' },
  bag: 'Bag',
  pouch: 'Pouch',
  stash: 'Stash',
  mailbox: 'Mailbox',
  tab: 'Stash tab',
  emptyBag: 'Your bag is empty.',
  emptyPouch: 'Gems, materials and boxes stack here.',
  emptyMailbox: 'Nothing is waiting. What arrives at a full bag is kept here, and never expires.',
  depositAll: 'Deposit all',
  takeAll: 'Take all',
  claimAll: 'Claim what fits',
  claim: 'Claim',
  moved: 'Moved: {{total}}.',
  stayed: {
    locked: 'Left because locked: {{total}}.',
    noRoom: 'Left for lack of room: {{total}}.',
  },
  newTab: 'New tab',
  buyTab: 'Buy the tab',
  newTabText: 'A tab of {{slots}} slots costs {{diamonds, number}} diamonds.',
  lock: 'Lock',
  unlock: 'Unlock',
  toStash: 'To the stash',
  toTab: 'To stash tab {{tab}}',
  toBag: 'To the bag',
  open: 'Open',
  auction: 'Auction',
  sell: 'Sell',
  upgrade: 'Upgrade',
  lockedText: 'While it is locked, it cannot be used on a bench, stashed, upgraded or sold.',
  claimed: 'Claimed: {{claimed}}. Still in the mailbox: {{left, number}}.',
};
export default en;

declare global {
  interface Texts {
    inventory: typeof en;
  }
}
