import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useIsMinor, useMe, useStatus } from '@/api/queries';
import { MAX_TIMES } from '@/features/fairness/checkers/exchange';
import { BundleList, isEmpty } from '@/features/items/BundleList';
import { dateTime, number } from '@/i18n/format';
import { Button, Notice, Panel, TextField } from '@/ui';
import { count } from '@/ui/schemas';
import { Outcomes } from './Outcomes';
import { isDraw, type Exchange, type Trade } from './useExchange';

function Terms({ exchange: { limit, left, resetsAt, endsAt } }: { exchange: Exchange }) {
  const { t } = useTranslation('exchanges');
  const terms = [
    limit &&
      t(`left.${limit.per}`, { left: number(left ?? limit.count), limit: number(limit.count) }),
    resetsAt && left !== limit?.count && t('resets', { at: dateTime(resetsAt) }),
    endsAt && t('ends', { at: dateTime(endsAt) }),
  ].filter(Boolean);
  return terms.length > 0 && <p className="muted small">{terms.join(' ')}</p>;
}

/** Why this player is not offered a bet. The server has more reasons, and gives them itself. */
function useBar({ isBet }: Exchange) {
  const isOff = useStatus()?.paidDraws === false;
  const isMinor = useIsMinor();
  const isAgeUnknown = useMe().data?.birthDateKnown === false;
  if (!isBet) return undefined;
  if (isOff) return 'off';
  if (isAgeUnknown) return 'ageUnknown';
  return isMinor ? 'minor' : undefined;
}

interface ExchangePanelProps {
  exchange: Exchange;
  contentVersion: string;
  itemNames: Record<string, string>;
  trade: Trade;
}

export function ExchangePanel({ exchange, contentVersion, itemNames, trade }: ExchangePanelProps) {
  const { t } = useTranslation('exchanges');
  const [typed, setTyped] = useState('1');
  const bar = useBar(exchange);
  const most = Math.min(exchange.left ?? MAX_TIMES, MAX_TIMES);
  const times = most > 1 ? count.refine((times) => times <= most).safeParse(typed).data : 1;
  const action = isDraw(exchange) ? 'draw' : isEmpty(exchange.cost) ? 'claim' : 'exchange';
  return (
    <Panel title={exchange.name} className="exchange">
      <h3>{times && times > 1 ? t('costOf', { times }) : t('cost')}</h3>
      <BundleList
        bundle={exchange.cost}
        itemNames={itemNames}
        times={times}
        empty={<p>{t('free')}</p>}
      />
      <Outcomes exchange={exchange} itemNames={itemNames} />
      <Terms exchange={exchange} />
      {exchange.isBet && (
        <Notice tone="warn">
          {t('bet.notice')} {bar && t(`bet.${bar}`)}{' '}
          {bar === 'ageUnknown' && <Link to="/settings">{t('bet.toSettings')}</Link>}
        </Notice>
      )}
      <form
        className="exchange-form"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          if (times) trade.start({ exchange, contentVersion, times });
        }}
      >
        {most > 1 && !bar && (
          <TextField
            label={t('times')}
            inputMode="numeric"
            autoComplete="off"
            value={typed}
            error={times ? undefined : { message: t('timesRange', { most }) }}
            onChange={({ target }) => setTyped(target.value)}
          />
        )}
        <Button
          type="submit"
          variant="primary"
          className="grow"
          disabled={!times || most === 0 || Boolean(bar) || trade.isPending}
          busy={trade.isPending && trade.input?.exchange.id === exchange.id}
        >
          {t(`action.${action}`)}
        </Button>
      </form>
    </Panel>
  );
}
