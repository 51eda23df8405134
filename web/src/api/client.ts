import createClient from 'openapi-fetch';
import type { paths } from './schema';
import { read, readAsWritten } from './transport';

/** It only reads. A write goes through `@/intent`. */
export const api = { GET: createClient<paths>({ fetch: read }).GET };

/** For an editor, which must not publish a translation in place of the name. */
export const apiAsWritten = { GET: createClient<paths>({ fetch: readAsWritten }).GET };

export type Reply<Data> = Promise<{ data?: Data }>;

/** The body of a reply. The transport has already thrown if there was a problem instead. */
export const unwrap = async <Data>(reply: Reply<Data>) => (await reply).data as Data;
