const en = {
  month: 'Month, in São Paulo',
  download: 'Download CSV',
  final: 'The month is over, so these figures are final.',
  notFinal:
    'These figures are exact up to about a minute ago. They become final a minute or two after the month ends.',
  logIncomplete:
    'There is no report until every entry has been counted. Older entries are still being added to the log or counted again, or one could not be counted. If this lasts, tell whoever runs the server.',
  seller: 'Seller',
  bySeller: 'By seller',
  noSellers: 'Nobody sold on the market in this month.',
  part: { sales: 'Sales', credits: 'Credits', upgrades: 'Upgrades' },
  line: {
    storeSales: 'Store sales',
    storeRefunds: 'Store refunds',
    marketSales: 'Market sales, paid to sellers',
    marketRefunds: 'Market refunds',
    fees: 'Market fees',
    feesRefunded: 'Fees refunded',
    undeliveredRefunds: 'Refunds of payments that bought nothing',
    creditsOwedAtOpen: 'Owed at open',
    creditsSold: '+ Sold',
    creditsGranted: '+ Granted',
    slotPrizes: '+ Slot prizes',
    slotBets: '− Slot bets',
    creditsTakenBack: '− Taken back',
    exchangeSpending: '− Spent in exchanges',
    cashOutsPaid: '− Cash-outs paid',
    creditsOwedAtClose: 'Owed at close',
    upgradeStakes: 'Stakes, at catalog value',
    upgradePrizes: 'Prizes, at catalog value',
    unpaidDeliveries: 'Delivered by staff without a payment',
  },
  reconcile: {
    lead: 'The month’s orders, checked against Mercado Pago’s own list of payments.',
    orders: 'Orders',
    accounts: 'Accounts',
    differences: 'Differences',
    difference: 'Difference',
    none: 'Everything matches.',
    see: 'See the order',
  },
  difference: {
    unknownPayment: 'A payment without an order',
    missingPayment: 'An order whose payment was not found',
    paidButNotDelivered: 'Paid, but not delivered',
    deliveredButNotPaid: 'Delivered, but not paid',
    amount: 'The amount differs',
    fee: 'The fee differs',
    refund: 'The refund differs',
    unreadableAccount: 'The account could not be searched',
  },
};
export default en;

declare global {
  interface Texts {
    'admin-reports': typeof en;
  }
}
