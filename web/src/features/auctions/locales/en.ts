const en = {
  title: 'Auctions',
  one: 'Auction',
  show: 'Show',
  view: { open: 'Open', bidder: 'My bids', seller: 'My auctions' },
  none: {
    open: 'No auction is open right now.',
    ofItem: 'No auction of this item is open right now.',
    bidder: 'You have not bid yet.',
    seller: 'You have auctioned nothing yet.',
  },
  prices: 'Listings and prices',
  see: 'See',
  seeOne: 'See {{name}}',
  noBids: 'No bids',
  bids_one: '{{count, number}} bid',
  bids_other: '{{count, number}} bids',
  bidCount: 'Bids',
  startingBid: 'Starting bid',
  highestBid: 'Highest bid',
  buyout: 'Buyout price',
  timeLeft: 'Time left',
  ends: 'Ends',
  left: {
    days: '{{large}} d {{small}} h',
    hours: '{{large}} h {{small}} min',
    minutes: '{{large}} min {{small}} s',
    seconds: '{{large}} s',
  },
  closing: 'Closing…',
  paused: 'Auctions are paused for now: none can be started, and no bid is taken.',
  standing: {
    yours: 'Yours',
    leading: 'You lead',
    outbid: 'Outbid',
    won: 'Won',
    lost: 'Lost',
    sold: 'Sold',
    unsold: 'Not sold',
    cancelled: 'Cancelled',
    void: 'Called off',
  },
  meaning: {
    yours: 'This auction is yours.',
    leading: 'Yours is the highest bid.',
    outbid: 'You were outbid, and your bid is back in your wallet.',
    won: 'You won. It went to your bag, or to your mailbox if that was full.',
    lost: 'Another player won. Your bid is back in your wallet.',
    sold: 'This auction ended in a sale.',
    unsold: 'Nobody bid, so the item went back to the seller.',
    cancelled: 'The seller cancelled this auction.',
    void: 'The sale could no longer be made. The bid was repaid, and the item went back to the seller.',
  },
  bid: {
    amount: 'Your bid ({{currency}})',
    least: 'At least {{least}}.',
    buysOut: 'This buys it now, and you pay only the buyout price.',
    terms:
      'A bid cannot be withdrawn. It leaves your wallet now, and comes back if you are outbid. One in the last {{minutes}} minutes moves the end to {{minutes}} minutes after it.',
    action: 'Bid',
    buyOut: 'Buy now for {{price}}',
    buyOutText: 'This ends the auction, and cannot be undone.',
    pay: 'Pay {{price}}',
    logIn: 'Log in to bid',
    placed: 'Your bid is placed.',
    bought: 'You bought {{name}}.',
  },
  cancel: 'Cancel the auction',
  cancelled: 'The auction is cancelled, and the item is back.',
  start: {
    title: 'Auction an item',
    empty: 'Your bag holds nothing that can be auctioned.',
    currency: 'Currency',
    hours: 'Hours',
    optional: 'Optional.',
    lowBuyout: 'It cannot be under the starting bid.',
    terms:
      'Starting is free, and you can cancel only until someone bids. If it sells at the starting bid:',
    action: 'Start the auction',
    done: 'Your auction is open.',
  },
};
export default en;

declare global {
  interface Texts {
    auctions: typeof en;
  }
}
