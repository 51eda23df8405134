import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { usePlayerId } from '@/api/session';
import { priceText } from '@/features/market/price/price';
import { useIntent, write } from '@/intent';
import { Button, ButtonLink, Confirm, FormError, Notice } from '@/ui';
import { BidForm } from './BidForm';
import { isOpen, useIsPaused, type Auction } from './queries';

/** The ways to bid, or else why there are none. */
export function Bidding({ auction }: { auction: Auction }) {
  const { t } = useTranslation('auctions');
  const playerId = usePlayerId();
  const isPaused = useIsPaused();
  const [isBuying, setBuying] = useState(false);
  const { pathname, search } = useLocation();
  const { id, name, currency, buyout, highestBidderId } = auction;
  const bid = useIntent(
    (amount: number) =>
      write.POST('/api/market/auctions/{id}/bids', { params: { path: { id } }, body: { amount } }),
    {
      done: ({ status }) => (status === 'sold' ? t('bid.bought', { name }) : t('bid.placed')),
      inlineError: true,
    },
  );
  // A bid that came too late is explained after its form has gone.
  const refusal = <FormError error={bid.error} />;
  if (!isOpen(auction)) return refusal;
  if (isPaused) return <Notice tone="warn">{t('paused')}</Notice>;
  if (!playerId)
    return (
      <ButtonLink to="/login" state={{ from: pathname + search }} variant="primary">
        {t('bid.logIn')}
      </ButtonLink>
    );
  return (
    <>
      {refusal}
      {highestBidderId !== playerId && (
        <BidForm auction={auction} busy={bid.isPending} onBid={bid.start} />
      )}
      {buyout != null && (
        <Button disabled={bid.isPending} onClick={() => setBuying(true)}>
          {t('bid.buyOut', { price: priceText(buyout, currency) })}
        </Button>
      )}
      {buyout != null && isBuying && (
        <Confirm
          title={name}
          action={t('bid.pay', { price: priceText(buyout, currency) })}
          onConfirm={() => bid.start(buyout)}
          onClose={() => setBuying(false)}
        >
          {t('bid.buyOutText')}
        </Confirm>
      )}
    </>
  );
}
