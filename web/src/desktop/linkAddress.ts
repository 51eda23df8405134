const SCHEME = 'mwidle://';
const ID = '[\\w-]{1,100}';

/**
 * Any web page can open a link, so these are screens that only show something. A conversation is not
 * among them, since opening one marks it as read.
 */
const ROUTES = [
  '(boxes|cash-outs|exchanges|forge|hunt|inbox|inventory|ledger|settings|slot|store|upgrade|verify)?',
  'heroes(/(runes|pets))?',
  'market(/(auctions|buy-orders|heroes|listings|offers|rentals|watches))?',
  `market/(items|shops)/${ID}`,
  `orders(/${ID})?`,
];
/** The others would let a link fill in a form, such as the stake of an upgrade. */
const PARAMETERS = ['listing', 'auction'];
/** The server's page sends a seller here from Mercado Pago. */
const ALIASES = new Map([['mercadopago', 'market/listings']]);

const matches = (pattern: string, text: string) => new RegExp(`^(${pattern})$`).test(text);

/** The client's address that a link such as `mwidle://market?listing=ID` names, if it names one. */
export function linkAddress(link: string) {
  if (!link.toLowerCase().startsWith(SCHEME)) return undefined;
  const [written = '', query] = link.slice(SCHEME.length).replace(/#.*/s, '').split('?');
  const trimmed = written.replace(/^\/|\/$/g, '');
  const path = ALIASES.get(trimmed) ?? trimmed;
  if (!ROUTES.some((route) => matches(route, path))) return undefined;
  const kept = [...new URLSearchParams(query)].filter(
    ([name, value]) => PARAMETERS.includes(name) && matches(ID, value),
  );
  return kept.length > 0 ? `/${path}?${new URLSearchParams(kept).toString()}` : `/${path}`;
}
