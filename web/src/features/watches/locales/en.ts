const en = {
  title: 'Watch list',
  add: 'Add an item',
  none: 'Watch an item, and you are told when it is listed at your price.',
  watch: 'Watch',
  change: 'Change the watch',
  text: 'You are told when one is listed, or repriced, at this price or less, in this currency.',
  currency: 'Currency',
  price: 'Price of one',
  minQuality: 'Least quality',
  anyQuality: 'Any',
  fromQuality: '{{quality}} or better',
  orLess: 'or less',
  save: 'Save the watch',
  saved: '{{name}} is on your watch list.',
  listings: 'Listings',
  remove: 'Remove',
  removed: '{{name}} is off your watch list.',
};
export default en;

declare global {
  interface Texts {
    watches: typeof en;
  }
}
