import type { Schemas } from '@/api/types';

const en = {
  title: 'Inbox',
  lead: 'Notices and messages are kept for 90 days.',
  notifications: 'Notifications',
  messages: 'Messages',
  markRead: 'Mark all as read',
  new: 'New',
  open: 'Open',
  noNotifications: 'Sales, deliveries and news will be announced here.',
  noMessages: 'No messages. You can write to a seller from any listing.',
  emptyThread: 'Nothing has been said yet.',
  unnamed: 'Adventurer',
  yourMessage: 'Your message',
  send: 'Send',
  block: 'Block',
  unblock: 'Unblock',
  notice: {
    itemSold:
      '{{item}} was sold for {{amount}}! Less a fee of {{fee}}, it went to your Mercado Pago account.',
    purchaseDelivered: '{{item}} has been delivered.',
    listingExpired: 'Your listing of {{item}} expired, and the goods are back.',
    orderCancelled: 'The order for {{item}} was cancelled.',
    saleFailed: 'A buyer could not get a Pix for {{item}}. Check that your account has a Pix key.',
    orderInReview: 'The order for {{item}} is under review.',
    orderRefunded: 'The order for {{item}} was refunded.',
    orderDisputed: 'The payment for {{item}} is disputed.',
    relinkNeeded: 'Link your Mercado Pago account again to keep selling.',
    cashOutPaid: 'Your cash-out of {{amount}} was paid.',
    cashOutRejected: 'Your cash-out of {{amount}} was rejected, and the credits are back.',
    message: 'You have a new message.',
    buyOrderFilled: '{{item}} arrived for your buy order.',
    fillToPay: '{{item}} is waiting for your Pix of {{amount}}.',
    buyOrderExpired: 'Your buy order for {{item}} expired.',
    listingSold: '{{item}} was sold for {{price}}, before tax.',
    offerReceived: 'You were offered {{price}} for {{item}}.',
    offerDeclined: 'Your offer for {{item}} was declined.',
    buyOrderMatched: '{{item}} is listed at {{price}}, which meets your buy order.',
    watchedItemListed: '{{item}}, on your watch list, is listed at {{price}}.',
    outbid: 'You were outbid on {{item}}, and your bid is back in your wallet.',
    auctionWon: 'You won {{item}} for {{price}}.',
    auctionSold: '{{item}} was sold at auction for {{price}}, before tax.',
    auctionUnsold: 'Your auction of {{item}} ended without a sale, and it is back.',
    bidRepaid: 'The auction of {{item}} was called off, and your bid is back in your wallet.',
    heroRented: '{{item}} was rented for {{gold}} gold.',
    heroReturned: '{{item}} is back in your camp.',
    granted: 'The game’s staff gave you {{gift}}.',
    banned:
      'Your account is banned from playing, trading and writing messages. You can still take back your goods and cash out.',
    banLifted: 'The ban on your account has been lifted.',
  } satisfies Record<Exclude<Schemas['NoticeKind'], 'broadcast'>, string>,
  gift: {
    gold: { one: '1 gold', many: '{{amount}} gold' },
    diamonds: { one: '1 diamond', many: '{{amount}} diamonds' },
    credits: '{{amount}} in credits',
    days: {
      one: '1 day of Premium or Merchant Pass',
      many: '{{amount}} days of Premium or Merchant Pass',
    },
    unnamed: 'a gift',
    otherItems: { one: '1 other item', many: '{{amount}} other items' },
  },
  messageFrom: {
    player: 'The player “{{name}}” sent you a message.',
    staff: 'The game’s staff sent you a message.',
  },
  newMessages_one: '{{count}} new message',
  newMessages_other: '{{count}} new messages',
  blocked: {
    title: 'Blocked players',
    none: 'You have blocked nobody.',
    unblock: 'Unblock {{name}}',
  },
  push: {
    title: 'Push notifications',
    text: 'Hear of sales, deliveries, rentals and cash-outs while the game is closed.',
    here: 'Notify me on this device',
    unsupported:
      'This browser takes no push notifications. On an iPhone, add the game to the Home Screen first.',
    stopOthers: 'Stop on my other devices ({{devices}})',
  },
  problems: {
    PUSH_BLOCKED: 'Allow notifications for this site in your browser, and try again.',
    PUSH_FAILED: 'Your browser could not set notifications up. Try again later.',
  },
  staff: 'Staff',
  erased: 'Erased account',
  minor: 'Under 18, you can exchange messages only with support.',
  report: {
    action: 'Report',
    title: 'Report this player',
    reason: 'What happened',
    hint: 'Support will also see their latest messages to you. They are not told.',
    send: 'Send the report',
    done: 'Your report was sent to support.',
  },
};
export default en;

declare global {
  interface Texts {
    inbox: typeof en;
  }
}
