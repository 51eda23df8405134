import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { api } from '@/api/client';
import type { Schemas } from '@/api/types';
import { IN_ROW } from '@/features/admin/DialogButton';
import { Action, optional, reason } from '@/features/admin/form';
import { column, dateColumn, numberColumn, PagedTable } from '@/features/admin/table';
import { money } from '@/i18n/format';
import { write } from '@/intent';
import { Badge, type Tone } from '@/ui';
import { NewPool } from './NewPool';

type Pool = Schemas['Pool'];

const TONES: Record<Pool['status'], Tone> = {
  created: 'warn',
  open: 'good',
  closing: 'warn',
  closed: 'neutral',
};

export function PoolBadge({ status }: Pool) {
  const { t } = useTranslation('admin-money');
  return <Badge tone={TONES[status]}>{t(`poolStatus.${status}`)}</Badge>;
}

export function PoolActions({ pool: { id, status }, small }: { pool: Pool; small?: boolean }) {
  const { t } = useTranslation('admin-money');
  const params = { path: { id } };
  const look = small ? IN_ROW : {};
  return (
    <>
      {status === 'created' && (
        <Action
          label={t('pool.open')}
          look={{ ...look, variant: 'primary' }}
          field={optional(reason())}
          send={(reason) =>
            write.POST('/api/admin/slots/25/pools/{id}/open', { params, body: { reason } })
          }
        >
          {t('pool.openNote')}
        </Action>
      )}
      {(status === 'created' || status === 'open') && (
        <Action
          label={t('pool.close')}
          look={look}
          danger
          field={reason(t('pool.publicReason'))}
          send={(reason) =>
            write.POST('/api/admin/slots/25/pools/{id}/close', { params, body: { reason } })
          }
        >
          {t('pool.closeNote')}
        </Action>
      )}
    </>
  );
}

export function Pools() {
  const { t } = useTranslation(['admin-money', 'admin']);
  return (
    <div className="panel">
      <div className="admin-lead">
        <p className="muted">{t('pool.lead')}</p>
        <NewPool />
      </div>
      <PagedTable<Schemas['PoolPage'], Schemas['Pool']>
        name={t('admin:view.pools')}
        queryKey={['pools']}
        load={(query) => api.GET('/api/slots/25/pools', { params: { query } })}
        rowsOf={(page) => page.pools}
        columns={[
          column(
            t('pool.bet'),
            ({ manifest }) => manifest.betCents / 100,
            ({ id, manifest }) => (
              <Link to={`/admin/pools/${id}`}>
                {t('pool.title', { bet: money(manifest.betCents) })}
              </Link>
            ),
          ),
          column(
            t('admin:status'),
            ({ status }) => t(`poolStatus.${status}`),
            (pool) => <PoolBadge {...pool} />,
          ),
          numberColumn(t('pool.lanes'), ({ manifest }) => manifest.lanes),
          numberColumn(t('pool.booksPerLane'), ({ manifest }) => manifest.booksPerLane),
          dateColumn(t('pool.closes'), ({ manifest }) => manifest.closesAt),
        ]}
        actions={{ id: ({ id }) => id, buttons: (pool) => <PoolActions pool={pool} small /> }}
      />
    </div>
  );
}
