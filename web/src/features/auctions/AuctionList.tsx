import { useTranslation } from 'react-i18next';
import type { PagedList } from '@/api/queries';
import { usePlayerId } from '@/api/session';
import { Amount } from '@/features/items/Amount';
import { ItemLine } from '@/features/items/ItemIcon';
import { Badge, Button, Empty, Paged } from '@/ui';
import { isOpen, useHasBid, type Auction } from './queries';
import { standingIn, TONES } from './standing';
import { TimeLeft } from './TimeLeft';

type OnOpen = (auctionId: string) => void;

function Row({ auction, onOpen }: { auction: Auction; onOpen: OnOpen }) {
  const { t } = useTranslation('auctions');
  const standing = standingIn(auction, usePlayerId(), useHasBid(auction));
  const { id, item, name, currency, highestBid, startingBid, bids } = auction;
  return (
    <li>
      <ItemLine item={item} />
      <span className="market-rate">
        <Amount currency={currency} value={highestBid ?? startingBid} short />
        <small className="muted">{bids > 0 ? t('bids', { count: bids }) : t('noBids')}</small>
      </span>
      <div className="row auction-foot">
        <span className="row small">
          {isOpen(auction) && <TimeLeft auction={auction} />}
          {standing && <Badge tone={TONES[standing]}>{t(`standing.${standing}`)}</Badge>}
        </span>
        <Button size="small" aria-label={t('seeOne', { name })} onClick={() => onOpen(id)}>
          {t('see')}
        </Button>
      </div>
    </li>
  );
}

interface AuctionListProps {
  list: PagedList<Auction>;
  empty: string;
  onOpen: OnOpen;
}

export function AuctionList({ list, empty, onOpen }: AuctionListProps) {
  return (
    <Paged list={list} empty={<Empty art="scales">{empty}</Empty>}>
      {(auctions) => (
        <ul className="list">
          {auctions.map((auction) => (
            <Row key={auction.id} auction={auction} onOpen={onOpen} />
          ))}
        </ul>
      )}
    </Paged>
  );
}
