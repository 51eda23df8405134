import { LogIn } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useIsMinor } from '@/api/queries';
import { Async, ButtonLink, Empty, Notice, Panel } from '@/ui';
import { BetChoice } from './BetChoice';
import { Cabinet } from './Cabinet';
import { Controls } from './Controls';
import { GameNews } from './GameNews';
import { Odds } from './Odds';
import { RoundAccount, RoundResult } from './RoundAccount';
import { useShow } from './stage/useShow';
import { useGame } from './useGame';
import { useOffer, type Offer } from './useOffer';

function GuestTable({ offer }: { offer: Offer }) {
  const { t } = useTranslation('slot');
  return (
    <Cabinet show={useShow()}>
      <BetChoice offer={offer} />
      <ButtonLink to="/login" state={{ from: '/slot' }} variant="primary" icon={LogIn}>
        {t('logIn')}
      </ButtonLink>
    </Cabinet>
  );
}

function Table({ offer, stale }: { offer: Offer; stale: boolean }) {
  const { t } = useTranslation('slot');
  const show = useShow();
  const game = useGame(show);
  const news = <GameNews game={game} />;
  // Other news comes with a round to watch, which it must not cover.
  const isOverReels = Boolean(game.error) || game.news === 'notMade';
  return (
    <>
      {isOverReels || news}
      <Cabinet
        show={show}
        notice={isOverReels && news}
        waiting={game.phase === 'waiting'}
        result={game.phase === 'idle' && game.last && <RoundResult round={game.last} />}
      >
        <Controls game={game} offer={offer} stale={stale} onSkip={() => show.skip()} />
      </Cabinet>
      <Panel title={t('lastRound')}>
        <RoundAccount round={game.last} />
      </Panel>
    </>
  );
}

export function Play({ playerId }: { playerId?: string }) {
  const { t } = useTranslation('slot');
  const query = useOffer();
  const isMinor = useIsMinor();
  return (
    <Async query={query}>
      {(offer) => (
        <>
          {!offer.enabled && <Notice tone="warn">{t('off')}</Notice>}
          {isMinor ? (
            <Notice tone="warn">{t('minor')}</Notice>
          ) : playerId ? (
            <Table key={playerId} offer={offer} stale={query.isPlaceholderData} />
          ) : (
            <GuestTable offer={offer} />
          )}
          {offer.poolId ? <Odds offer={offer} /> : <Empty art="credits">{t('noBets')}</Empty>}
        </>
      )}
    </Async>
  );
}
