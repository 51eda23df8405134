import { ChartLine } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { refreshScreen } from '@/api/queries';
import { usePlayerId } from '@/api/session';
import { ComparedWithWorn } from '@/features/heroes/ComparedWithWorn';
import { Amount } from '@/features/items/Amount';
import { ItemDetails } from '@/features/items/ItemDetails';
import { itemAddress } from '@/features/market/item/itemAddress';
import { dateTime, number } from '@/i18n/format';
import { Async, ButtonLink, Dialog, Facts, Notice } from '@/ui';
import { Bidding } from './Bidding';
import { isOpen, useAuction, useHasBid, type Auction } from './queries';
import { Selling } from './Selling';
import { standingIn, TONES } from './standing';
import { TimeLeft } from './TimeLeft';

/** Another player's bid, or the close, moves the player's balance and goods without a press. */
function useRefreshOnChange({ status, highestBidderId }: Auction) {
  const state = `${status} ${highestBidderId === usePlayerId()}`;
  const seen = useRef(state);
  useEffect(() => {
    if (seen.current !== state) void refreshScreen();
    seen.current = state;
  }, [state]);
}

function Details({ auction }: { auction: Auction }) {
  const { t } = useTranslation('auctions');
  const playerId = usePlayerId();
  const standing = standingIn(auction, playerId, useHasBid(auction));
  useRefreshOnChange(auction);
  const { item, itemId, sellerId, currency, highestBid, startingBid, buyout, endsAt } = auction;
  const amount = (value: number) => <Amount currency={currency} value={value} />;
  const whileOpen = [
    ...(buyout == null ? [] : [[t('buyout'), amount(buyout)] as const]),
    [t('timeLeft'), <TimeLeft auction={auction} />],
    [t('ends'), dateTime(endsAt)],
  ] as const;
  return (
    <>
      <ItemDetails item={item} />
      <ComparedWithWorn copy={item} />
      <Facts
        rows={[
          highestBid == null
            ? [t('startingBid'), amount(startingBid)]
            : [t('highestBid'), amount(highestBid)],
          [t('bidCount'), number(auction.bids)],
          ...(isOpen(auction) ? whileOpen : []),
        ]}
      />
      {standing && (
        <Notice key={standing} tone={TONES[standing]} live>
          {t(`meaning.${standing}`)}
        </Notice>
      )}
      {sellerId === playerId ? <Selling auction={auction} /> : <Bidding auction={auction} />}
      <ButtonLink to={itemAddress(itemId, { currency, quality: item.quality })} icon={ChartLine}>
        {t('prices')}
      </ButtonLink>
    </>
  );
}

export function AuctionDialog({ id, onClose }: { id: string; onClose: () => void }) {
  const { t } = useTranslation('auctions');
  const auction = useAuction(id);
  return (
    <Dialog title={auction.data?.name ?? t('one')} onClose={onClose}>
      <Async query={auction}>{(auction) => <Details auction={auction} />}</Async>
    </Dialog>
  );
}
