const en = {
  title: 'Store',
  lead: 'Paid by Pix, and delivered as soon as the payment clears.',
  empty: 'The store has nothing on sale.',
  ageUnknown: 'Give your date of birth in Settings before you buy.',
  shelf: { goods: 'Packs', diamonds: 'Diamonds', passes: 'Passes', credits: 'Credits' },
  about: {
    goods: 'Their items are bound: you can use them, but not sell them.',
    diamonds: 'For stash tabs, listings and getting gems back.',
    passes: 'A lower market fee and more listings.',
    credits: 'For betting. Ages 18 and over.',
  },
  gives: {
    diamonds: '{{amount}} diamonds',
    credits: '{{amount}} in credits',
    premium: 'Premium for {{days}} days',
    merchantPass: 'Merchant Pass for {{days}} days',
  },
  promotion: {
    shelf: 'For diamonds',
    name: 'Promotion',
    about: 'Every hero has a slot for a Promotion.',
    buy: 'Buy',
    cost: 'It costs {{price}} diamonds.',
    done: 'The Promotion is yours.',
  },
  tiers: {
    title: 'What sellers pay',
    tier: 'Seller',
    fee: 'Fee',
    slots: 'Listings',
    shown: 'Shown',
    cost: 'To list',
    free: 'Free',
    merchantPass: 'Merchant Pass',
    premium: 'Premium',
    premiumWithMerchantPass: 'Both',
    yours: 'You',
  },
  ads: {
    title: 'Rewarded ads',
    inApp: 'These ads are shown in the mobile app.',
    standIn: 'This is a local server, so a pretend ad ends at once.',
    gives: '{{amount}} diamonds each, {{left}} left today',
    watch: 'Watch an ad',
    rewarded: 'The diamonds are yours.',
    unrewarded: 'This ad earned nothing.',
  },
  webAds: {
    title: 'Ads in the browser',
    about:
      'They come from Google, which is not contacted until you look for one. Their diamonds are bound: you can spend them, but not trade them.',
    find: 'Find an ad',
    found: 'An ad is ready. Watch it to the end to earn the diamonds.',
    play: 'Play the ad',
    rewarded: 'The ad earned you {{amount}} diamonds.',
    dismissed: 'The ad was closed before its end, so it earned nothing.',
    noAd: 'There is no ad to show right now. Try again later.',
    blocked: 'Ads could not be loaded. Check your connection, or allow them in your ad blocker.',
  },
};
export default en;

declare global {
  interface Texts {
    store: typeof en;
  }
}
