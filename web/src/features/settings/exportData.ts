import { allPages } from '@/api/allPages';
import { apiAsWritten, unwrap, type Reply } from '@/api/client';
import { download } from '@/ui/download';

const PAGE = 100;

async function rest<Page extends { nextCursor?: string | null }>(
  from: string | null | undefined,
  load: (init: { params: { query: { cursor?: string; limit: number } } }) => Reply<Page>,
  rowsOf: (page: Page) => object[],
) {
  if (!from) return [];
  const pages = await allPages(
    (cursor) => load({ params: { query: { cursor, limit: PAGE } } }),
    from,
  );
  return pages.flatMap(rowsOf);
}

/** The server's export stops each long list at a cursor, and the file goes on to its end. */
export async function exportData() {
  const { more, ...data } = await unwrap(apiAsWritten.GET('/api/me/export'));
  const [orders, cashOuts, messages, ledger] = await Promise.all([
    rest(
      more.orders,
      (init) => apiAsWritten.GET('/api/orders', init),
      (page) => page.orders,
    ),
    rest(
      more.cashOuts,
      (init) => apiAsWritten.GET('/api/cash-outs', init),
      (page) => page.cashOuts,
    ),
    rest(
      more.messages,
      (init) => apiAsWritten.GET('/api/messages', init),
      (page) => page.messages,
    ),
    rest(
      more.ledger,
      (init) => apiAsWritten.GET('/api/ledger', init),
      (page) => page.entries,
    ),
  ]);
  const whole = {
    ...data,
    orders: [...data.orders, ...orders],
    cashOuts: [...data.cashOuts, ...cashOuts],
    messages: [...data.messages, ...messages],
    ledger: [...data.ledger, ...ledger],
  };
  download(`forja-${data.playerId}.json`, [JSON.stringify(whole, null, 2)]);
}
