import './exchanges.css';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { api, unwrap } from '@/api/client';
import { usePolling } from '@/api/polling';
import { Async, Empty, Page } from '@/ui';
import { ExchangePanel } from './ExchangePanel';
import { Received } from './Received';
import { useExchange } from './useExchange';

export default function ExchangesPage() {
  const { t } = useTranslation('exchanges');
  const open = useQuery({
    queryKey: ['exchanges'],
    queryFn: () => unwrap(api.GET('/api/exchanges')),
  });
  // Exchanges open and close, and limits start again, with nobody acting.
  usePolling(['exchanges']);
  // It is the page's, so that a result outlasts an exchange that has just closed.
  const trade = useExchange();
  return (
    <Page title={t('title')} lead={t('lead')}>
      <Async query={open}>
        {({ exchanges, contentVersion, itemNames }) =>
          exchanges.length === 0 ? (
            <Empty art="scales">{t('none')}</Empty>
          ) : (
            <div className="exchange-shelf">
              {exchanges.map((exchange) => (
                <ExchangePanel
                  key={exchange.id}
                  {...{ exchange, contentVersion, itemNames, trade }}
                />
              ))}
            </div>
          )
        }
      </Async>
      {trade.isSuccess && (
        <Received
          choice={trade.input}
          result={trade.data}
          onShown={trade.shown}
          onClose={trade.reset}
        />
      )}
    </Page>
  );
}
