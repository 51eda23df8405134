const en = {
  title: 'Orders',
  lead: 'What you have bought and sold by Pix.',
  roles: { all: 'All', buyer: 'Purchases', seller: 'Sales' },
  purchase: 'Purchase',
  sale: 'Sale',
  empty: 'No orders yet.',
  toMarket: 'Go to the market',
  order: 'Order',
  allOrders: 'All orders',
  payment: 'Payment by Pix',
  amount: 'Amount',
  fee: 'Market fee',
  refunded: 'Refunded',
  opened: 'Opened',
  paymentId: 'Payment',
  toInventory: 'Open the inventory',
  toHero: 'See the hero',
  toAccount: 'See until when',
  toLedger: 'See it in the ledger',
  place: {
    bag: 'It is in your bag.',
    pouch: 'It is in your pouch.',
    mailbox: 'There was no room for it, so it waits in your mailbox.',
    inventory: 'Its items are in your inventory, or in its mailbox if there was no room.',
    camp: 'The hero came to your camp.',
    wallet: 'It went to your wallet, at the top of the screen.',
    account: 'Its days were added to your account.',
  },
  owedAmount:
    'You are owed {{amount}}. We keep asking Mercado Pago for the refund until it is made.',
  failureReason: 'Technical reference, for support',
  failure: {
    noPix: 'Mercado Pago did not make the Pix, so nothing was charged. Try again later.',
    rejected: 'Mercado Pago rejected the payment. Nothing was charged.',
    risk: 'Mercado Pago rejected the payment in its security checks. Nothing was charged.',
    bank: 'The bank rejected the payment. Nothing was charged.',
  },
  qr: 'Pix QR code',
  payBy: 'Pay {{amount}} in your bank’s app by {{at}}.',
  code: 'Pix copy-and-paste code',
  copyCode: 'Copy the code',
  sandbox: 'This is a test server: pay in the sandbox',
  status: {
    creating: 'Creating the Pix',
    pending: 'Awaiting payment',
    delivered: 'Delivered',
    cancelled: 'Cancelled',
    failed: 'Failed',
    needsReview: 'Under review',
    refundOwed: 'Refund owed',
    refunded: 'Refunded',
    disputed: 'Disputed',
  },
  meaning: {
    creating: 'Waiting for Mercado Pago to make your Pix.',
    pending: 'Waiting for your payment. This page updates by itself.',
    delivered: 'Paid! Your purchase has arrived.',
    cancelled: 'This order was cancelled, or its time ran out. Do not pay its Pix.',
    needsReview: 'We cannot read the payment. The goods are held until staff have looked into it.',
    refundOwed:
      'Your money is owed back. We keep asking Mercado Pago for the refund until it is made.',
    refunded: 'Your money was returned.',
    disputed: 'Money was returned or contested after delivery. Staff will look into it.',
  },
  cancel: {
    action: 'Cancel the order',
    text: 'Its Pix is cancelled too. If you have already paid, you get your purchase.',
    abandoned: 'After three unpaid market orders in a day, you have to wait an hour.',
    done: 'The order was cancelled.',
    asked: 'Mercado Pago has not cancelled the Pix yet. Do not pay it.',
  },
  awaitsPix: 'Your order is open, and waits for its Pix.',
  owed: 'Owed back',
};
export default en;

declare global {
  interface Texts {
    orders: typeof en;
  }
}
