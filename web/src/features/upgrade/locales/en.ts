const en = {
  title: 'Upgrade',
  lead: 'Stake an item for the chance of a dearer one.',
  stake: 'Your item',
  target: 'Desired item',
  chance: 'chance',
  action: 'Upgrade',
  pickBoth: 'Choose an item and a target below.',
  terms: 'Your item is consumed, win or lose. Average return: {{rtp}}.',
  again: 'New upgrade',
  won: 'Upgrade succeeded!',
  lost: 'Upgrade failed',
  rolled: 'Rolled {{roll}}; success is below {{threshold}}.',
  stakes: 'Your items',
  targets: 'Targets',
  multiple: 'Least multiple of your item',
  sort: { cheapest: 'Cheapest first', dearest: 'Dearest first', name: 'By name' },
  noStakes: 'You have no unlocked item in your bag.',
  noMatch: 'None of your items has that name.',
  noTargets: 'No target fits this item and this search.',
  history: 'History',
  noHistory: 'Your upgrades will be listed here, each with its proof.',
  success: 'Won',
  failure: 'Lost',
  stats: {
    total: 'Upgrades',
    successes: 'Successes',
    rate: 'Success rate',
    won: 'Value won',
    staked: 'Value staked',
    net: 'Net result',
  },
  minor: 'An upgrade is a bet, and betting is for those who are 18 or older.',
};
export default en;

declare global {
  interface Texts {
    upgrade: typeof en;
  }
}
