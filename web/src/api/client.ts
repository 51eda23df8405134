import createClient from 'openapi-fetch';
import type { paths } from './schema';
import { read } from './transport';

/** It only reads. A write goes through `@/intent`. */
export const api = { GET: createClient<paths>({ fetch: read }).GET };

export type Reply<Data> = Promise<{ data?: Data }>;

/** The body of a reply. The transport has already thrown if there was a problem instead. */
export const unwrap = async <Data>(reply: Reply<Data>) => (await reply).data as Data;
