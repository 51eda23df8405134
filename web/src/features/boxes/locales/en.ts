const en = {
  title: 'Chests',
  lead: 'Earned by hunting, never sold. These are the exact odds.',
  findMore: 'Hunt for more',
  none: 'No chest has been published yet.',
  owned_zero: 'You have none',
  owned_one: 'You have {{count, number}}',
  owned_other: 'You have {{count, number}}',
  open: 'Open {{amount}}',
  fewer: 'One fewer',
  more: 'One more',
  reward: 'Reward',
  chance: 'Chance',
  equip: 'Equip a hero',
  overflow: 'What does not fit in your bag waits in the mailbox.',
};
export default en;

declare global {
  interface Texts {
    boxes: typeof en;
  }
}
