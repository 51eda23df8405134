/** A method and a route. The kinds are the keys of the table that names them. */
export type Kind = keyof Texts['intent']['action'];

/** The routes that edit one piece of content share a form, and so a kind. */
const PIECE = '/api/admin/content/{kind}/{id}';
export type PiecePath = `/api/admin/content/${string}/{id}`;

export const kindOf = (method: string, route: string) =>
  `${method} ${route.replace(/^\/api\/admin\/content\/[\w-]+\/\{id\}$/, PIECE)}` as Kind;

const OF_ACCOUNT = [
  'POST /api/me/erase',
  'POST /api/me/identities',
  'PUT /api/me/birth-date',
] as const;

/** They carry a password, a code, a token or a date of birth, which is never stored, and the server keeps no key for them. */
export type KeylessKind = Extract<
  Kind,
  `${string} /api/auth/${string}` | (typeof OF_ACCOUNT)[number]
>;

export const takesKey = (kind: Kind): kind is Exclude<Kind, KeylessKind> =>
  !kind.includes(' /api/auth/') && !OF_ACCOUNT.some((keyless) => keyless === kind);
