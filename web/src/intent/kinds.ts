/** A method and a route. The kinds are the keys of the table that names them. */
export type Kind = keyof Texts['intent']['action'];

/** The routes that edit one piece of content share a form, and so a kind. */
const PIECE = '/api/admin/content/{kind}/{id}';
export type PiecePath = `/api/admin/content/${string}/{id}`;

export const kindOf = (method: string, route: string) =>
  `${method} ${route.replace(/^\/api\/admin\/content\/[\w-]+\/\{id\}$/, PIECE)}` as Kind;

/** They carry a password, a code or a token, which is never stored, and the server keeps no key for them. */
export type KeylessKind = Extract<Kind, `${string} /api/auth/${string}` | 'POST /api/me/erase'>;

export const takesKey = (kind: Kind): kind is Exclude<Kind, KeylessKind> =>
  !kind.includes(' /api/auth/') && kind !== 'POST /api/me/erase';
