const en = {
  lead: 'Accounts that traded with each other far from the market’s price or, failing one, the catalog’s value. The latest come first, and a pair stays for 90 days. Such sales stay out of price history and hints. They may move money between accounts, or be an honest mistake.',
  none: 'No sale was far from the market’s price.',
  tradedWith: 'Traded with',
  count: 'Such sales',
  latest: 'Latest',
  seeSales: 'See the sales',
  latestSales: 'Latest sales',
  seller: 'Seller',
  buyer: 'Buyer',
  price: 'Paid',
  marketPrice: 'Market’s price',
};
export default en;

declare global {
  interface Texts {
    'admin-market': typeof en;
  }
}
