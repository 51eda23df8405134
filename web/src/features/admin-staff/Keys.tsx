import { t } from 'i18next';
import { useTranslation } from 'react-i18next';
import { api } from '@/api/client';
import type { Schemas } from '@/api/types';
import { IN_ROW } from '@/features/admin/DialogButton';
import {
  Action,
  ActionForm,
  cents,
  checked,
  flags,
  group,
  line,
  optional,
  reason,
  titled,
  whole,
} from '@/features/admin/form';
import { column, dateColumn, numberColumn, PagedTable, playerColumn } from '@/features/admin/table';
import { dateTime, money } from '@/i18n/format';
import { write } from '@/intent';
import { Badge, Button, CopyButton, Notice, Panel } from '@/ui';
import { bringIntoView } from '@/ui/bringIntoView';
import { forgetKey, keepKey, useNewKeys } from './newKeys';

type Key = Schemas['ServiceKey'];

const SCOPES = ['economy', 'players', 'content', 'events', 'tickets'] as const;
const MAX_REQUESTS_PER_MINUTE = 60_000;

function form() {
  const scopes = flags(SCOPES, (scope) => `${scope}: ${t(`admin-staff:key.scope.${scope}`)}`);
  return group<Schemas['NewKey']>({
    name: line(t('admin:name'), { hint: t('admin-staff:key.nameHint') }),
    dailyLimitCents: optional(
      cents(t('admin-staff:key.dailyLimit'), { hint: t('admin-staff:key.dailyLimitHint') }),
    ),
    requestsPerMinute: optional(
      whole(t('admin-staff:key.rate'), {
        min: 1,
        max: MAX_REQUESTS_PER_MINUTE,
        hint: t('admin-staff:key.rateHint'),
      }),
    ),
    scopes: titled(
      t('admin-staff:key.scopes'),
      t('admin-staff:key.scopesHint'),
      checked(scopes, (chosen) => chosen.length > 0, 'noScope'),
    ),
    reason: reason(),
  });
}

function NewKeys() {
  const { t } = useTranslation('admin-staff');
  return useNewKeys().map(({ id, name, key }, index) => (
    <div key={id} className="stack" ref={index === 0 ? bringIntoView : undefined}>
      <Notice tone="warn">{t('key.keep', { name })}</Notice>
      <code className="admin-secret">{key}</code>
      <div className="row">
        <CopyButton text={key}>{t('key.copy')}</CopyButton>
        <Button onClick={() => forgetKey(id)}>{t('key.saved')}</Button>
      </div>
    </div>
  ));
}

function Revoke({ id, name }: Key) {
  const { t } = useTranslation('admin-staff');
  return (
    <Action
      label={t('key.revoke')}
      title={t('key.revokeOne', { name })}
      look={IN_ROW}
      danger
      field={reason()}
      send={(reason) =>
        write.DELETE('/api/admin/keys/{id}', { params: { path: { id }, query: { reason } } })
      }
      done={() => t('key.revoked')}
      onDone={() => forgetKey(id)}
    >
      {t('key.revokeNote')}
    </Action>
  );
}

export function Keys() {
  const { t } = useTranslation(['admin-staff', 'admin']);
  const state = ({ revokedAt }: Key) =>
    revokedAt ? t('key.revokedAt', { at: dateTime(revokedAt) }) : t('key.active');
  return (
    <div className="stack">
      <Panel title={t('key.all')}>
        <p className="muted">{t('key.lead')}</p>
        <PagedTable<Schemas['KeyList'], Key>
          name={t('admin:view.keys')}
          empty={t('key.none')}
          queryKey={['keys']}
          load={(query) => api.GET('/api/admin/keys', { params: { query } })}
          rowsOf={(page) => page.keys}
          columns={[
            column(t('admin:name'), (key) => key.name),
            column(t('key.scopes'), (key) => key.scopes.join(', ')),
            column(t('key.dailyLimit'), ({ dailyLimitCents }) =>
              dailyLimitCents == null ? t('key.unlimited') : money(dailyLimitCents),
            ),
            numberColumn(t('key.rate'), (key) => key.requestsPerMinute),
            playerColumn(t('admin:by'), (key) => key.createdBy),
            dateColumn(t('admin:when'), (key) => key.createdAt),
            column(t('admin:status'), state, (key) => (
              <Badge tone={key.revokedAt ? 'neutral' : 'good'}>{state(key)}</Badge>
            )),
          ]}
          actions={{ id: ({ id }) => id, buttons: (key) => !key.revokedAt && <Revoke {...key} /> }}
        />
      </Panel>
      <Panel title={t('key.new')}>
        <ActionForm
          action={t('key.create')}
          field={form()}
          send={(body) => write.POST('/api/admin/keys', { body })}
          // The key is in the reply alone, which the server gives again for a few minutes.
          resumes="POST /api/admin/keys"
          done={({ key }) => (key ? t('key.created') : { caution: t('key.lost') })}
          onDone={keepKey}
        />
        <NewKeys />
      </Panel>
    </div>
  );
}
