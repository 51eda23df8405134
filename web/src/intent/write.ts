import { createFinalURL, createQuerySerializer, defaultPathSerializer } from 'openapi-fetch';
import type { paths } from '@/api/schema';
import type { Call } from '@/api/transport';
import { kindOf, type Kind, type PiecePath } from './kinds';

declare const REPLY: unique symbol;

/** A request that has not been sent. Only an intent can send it. */
export interface Write<Data = unknown> extends Call {
  kind: Kind;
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

type ParamsOf<Operation> = Operation extends { parameters: infer Params }
  ? object extends Params
    ? { params?: Params }
    : { params: Params }
  : never;

type BodyOf<Operation> = Operation extends { requestBody: { content: infer Content } }
  ? { body: Content[keyof Content] }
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
  ...init: Args<ParamsOf<paths[Path][Verb]> & BodyOf<paths[Path][Verb]>>
) => Write<ReplyOf<paths[Path][Verb]>>;

interface AnyInit {
  params?: { path?: Record<string, unknown>; query?: Record<string, unknown> };
  body?: unknown;
}

const describe =
  (method: string) =>
  (route: string, { params = {}, body }: AnyInit = {}): Write => ({
    kind: kindOf(method, route),
    method,
    path: createFinalURL(route, {
      baseUrl: '',
      params,
      querySerializer: createQuerySerializer(),
      pathSerializer: defaultPathSerializer,
    }),
    ...(body !== undefined && { body: JSON.stringify(body), contentType: 'application/json' }),
  });

/** Describes a write, typed by the OpenAPI document. A route that has no kind is a type error. */
export const write = {
  POST: describe('POST') as unknown as Describe<'post'>,
  PUT: describe('PUT') as unknown as Describe<'put'>,
  DELETE: describe('DELETE') as unknown as Describe<'delete'>,
};
