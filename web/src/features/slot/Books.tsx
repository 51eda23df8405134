import { Download } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { allPages } from '@/api/allPages';
import { api } from '@/api/client';
import { useDownload, usePaged } from '@/api/queries';
import type { Schemas } from '@/api/types';
import { money, number, percent } from '@/i18n/format';
import { Badge, Button, Empty, Paged, Panel } from '@/ui';
import { download } from '@/ui/download';

/** The pages one after another, which is what `forja verify` reads. */
async function saveLog({ poolId: id, lane, book }: Schemas['BookId']) {
  const pages = await allPages((cursor) =>
    api.GET('/api/slots/25/pools/{id}/log', {
      params: { path: { id }, query: { lane, book, cursor } },
    }),
  );
  const lines = pages.map((page) => `${JSON.stringify(page)}\n`);
  download(`book-${id}-${lane}-${book}.json`, lines);
}

interface Pool {
  poolId: string;
  tickets: number;
}

function Book({ poolId, tickets, report }: Pool & { report: Schemas['BookReport'] }) {
  const { t } = useTranslation('slot');
  const { lane, book, sold, stakedCents, paidCents, end } = report;
  const save = useDownload(saveLog);
  return (
    <li>
      <div className="grow">
        <b>{t('books.name', { lane, book })}</b>{' '}
        <Badge tone={end ? 'neutral' : 'good'}>{t(`books.${end?.closedBy ?? 'open'}`)}</Badge>
        <p className="muted small">
          {t('books.sold', {
            sold: number(sold),
            tickets: number(tickets),
            staked: money(stakedCents),
          })}{' '}
          {paidCents != null &&
            stakedCents > 0 &&
            t('books.paid', { paid: money(paidCents), share: percent(paidCents / stakedCents) })}
        </p>
      </div>
      {end && (
        <Button
          size="small"
          icon={Download}
          busy={save.isPending}
          onClick={() => save.mutate({ poolId, lane, book })}
        >
          {t('books.log')}
        </Button>
      )}
    </li>
  );
}

export function Books(pool: Pool) {
  const { t } = useTranslation('slot');
  const list = usePaged(
    ['slot', 'books', pool.poolId],
    (cursor) =>
      api.GET('/api/slots/25/pools/{id}/books', {
        params: { path: { id: pool.poolId }, query: { cursor } },
      }),
    (page) => page.books,
  );
  return (
    <Panel title={t('books.title')}>
      <p className="muted small">{t('books.text')}</p>
      <Paged list={list} empty={<Empty art="book">{t('books.empty')}</Empty>}>
        {(books) => (
          <ul className="list">
            {books.map((report) => (
              <Book key={`${report.lane}:${report.book}`} {...pool} report={report} />
            ))}
          </ul>
        )}
      </Paged>
    </Panel>
  );
}
