const en = {
  title: 'Offers',
  list: { seller: 'Offers received', buyer: 'Offers made' },
  none: {
    seller: 'Nobody has made an offer on your listings.',
    buyer: 'Open a listing in reais to offer less than it asks.',
  },
  status: {
    open: 'Open',
    accepted: 'Accepted',
    declined: 'Declined',
    withdrawn: 'Withdrawn',
    expired: 'Expired',
  },
  until: 'Until {{at}}',
  asked: 'Asking price',
  quantity: 'Quantity',
  withdraw: 'Withdraw',
  withdrawn: 'Your offer is withdrawn.',
  decline: 'Decline',
  declined: 'You declined the offer.',
  accept: 'Accept',
  acceptPrice: 'Accept {{price}}',
  acceptText:
    'The listing is held for this buyer, who has {{hours}} hours to pay. If they do not, it goes back on sale.',
  accepted: 'The buyer now has a Pix to pay.',
  held: 'A buyer is paying for this listing.',
  pay: 'Pay the Pix',
  seeOrder: 'See the order',
  make: {
    open: 'Make an offer',
    title: 'Offer for {{name}}',
    price: 'Your offer (R$)',
    priceOfAll: 'Your offer for all of them (R$)',
    range: 'From {{least}} to {{most}}.',
    terms:
      'You pay nothing now. The offer stands for up to {{openHours}} hours, and if it is accepted you have {{fillHours}} hours to pay its Pix.',
    action: 'Send the offer',
    done: 'Your offer was sent. Follow it in Offers.',
  },
};
export default en;

declare global {
  interface Texts {
    offers: typeof en;
  }
}
