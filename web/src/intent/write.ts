import { createFinalURL, createQuerySerializer, defaultPathSerializer } from 'openapi-fetch';
import type { paths } from '@/api/schema';
import type { Call } from '@/api/transport';
import { kindOf, type Kind, type PiecePath } from './kinds';

declare const REPLY: unique symbol;

/** For a write without a key: what helps to find out whether it acted. None of it is sent with it. */
export interface Clues {
  /** A login whose answer tells. It is never stored. */
  login?: { email: string; password: string };
  /** The player that a mailed link is for. */
  linkOwner?: string;
  /** How many recovery codes there were before. */
  codesLeft?: number;
  /** The account has no password to try. */
  passwordless?: boolean;
}

/** The clue of a login, if the address is known. */
export const loginClue = (email: string | undefined, password: string): Clues =>
  email ? { login: { email, password } } : {};

/** A request that has not been sent. Only an intent can send it. */
export interface Write<Data = unknown> extends Call {
  kind: Kind;
  clues?: Clues;
  readonly [REPLY]?: Data;
}

type Method = 'post' | 'put' | 'delete';

type RouteOf<Verb extends Method, Each = Kind> = Each extends `${Uppercase<Verb>} ${infer Path}`
  ? Path
  : never;

type Route<Verb extends Method> = Extract<
  keyof paths,
  RouteOf<Verb> | (Verb extends 'post' ? never : PiecePath)
>;

/** The only header is the key, which is the intent's to send. */
type ParamsOf<Operation> = Operation extends { parameters: infer Params }
  ? object extends Omit<Params, 'header'>
    ? { params?: Omit<Params, 'header'> }
    : { params: Omit<Params, 'header'> }
  : never;

type BodyOf<Operation> = Operation extends { requestBody: { content: infer Content } }
  ? { body: Content extends { 'application/json': infer Json } ? Json : Blob }
  : Operation extends { requestBody?: { content: infer Content } }
    ? { body?: Content[keyof Content] }
    : never;

type ReplyOf<Operation> = Operation extends {
  responses: { 200: { content: { 'application/json': infer Reply } } };
}
  ? Reply
  : never;

type Args<Init> = object extends Init ? [init?: Init] : [init: Init];

type Describe<Verb extends Method> = <Path extends Route<Verb>>(
  route: Path,
  ...init: Args<ParamsOf<paths[Path][Verb]> & BodyOf<paths[Path][Verb]> & { clues?: Clues }>
) => Write<ReplyOf<paths[Path][Verb]>>;

interface AnyInit {
  params?: { path?: Record<string, unknown>; query?: Record<string, unknown> };
  body?: unknown;
  clues?: Clues;
}

/** AWS's gateway re-encodes a text type as UTF-8, so a file goes as bytes, for the server to decode. */
const encode = (body: unknown) =>
  body instanceof Blob
    ? { body, contentType: 'application/octet-stream' }
    : { body: JSON.stringify(body), contentType: 'application/json' };

const describe =
  (method: string) =>
  (route: string, { params = {}, body, clues }: AnyInit = {}): Write => ({
    kind: kindOf(method, route),
    clues,
    method,
    path: createFinalURL(route, {
      baseUrl: '',
      params,
      querySerializer: createQuerySerializer(),
      pathSerializer: defaultPathSerializer,
    }),
    ...(body !== undefined && encode(body)),
  });

/** Describes a write, typed by the OpenAPI document. A route that has no kind is a type error. */
export const write = {
  POST: describe('POST') as unknown as Describe<'post'>,
  PUT: describe('PUT') as unknown as Describe<'put'>,
  DELETE: describe('DELETE') as unknown as Describe<'delete'>,
};
