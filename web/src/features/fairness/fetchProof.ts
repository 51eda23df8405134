import { apiAsWritten, unwrap } from '@/api/client';

/** Its checksum covers the names of items, so they must not be translated. */
export const fetchProof = (id: string) =>
  unwrap(apiAsWritten.GET('/api/rolls/{id}/verify', { params: { path: { id } } }));
