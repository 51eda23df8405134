import {
  createFinalURL,
  createQuerySerializer,
  defaultPathSerializer,
  type FetchResponse,
  type MaybeOptionalInit,
} from 'openapi-fetch';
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

type Route<Verb extends Method, Each = Kind> = keyof paths &
  (Each extends `${Uppercase<Verb>} ${infer Path}`
    ? Path | (Verb extends 'post' ? never : PiecePath)
    : never);

type Init<Verb extends Method, Path extends keyof paths> = MaybeOptionalInit<paths[Path], Verb>;

type ReplyOf<Operation> =
  Operation extends Record<string, unknown>
    ? NonNullable<FetchResponse<Operation, object, 'application/json'>['data']>
    : never;

type Describe<Verb extends Method> = <Path extends Route<Verb>>(
  route: Path,
  ...init: undefined extends Init<Verb, Path> ? [Init<Verb, Path>?] : [Init<Verb, Path>]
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
