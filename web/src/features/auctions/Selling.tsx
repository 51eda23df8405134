import { useTranslation } from 'react-i18next';
import { Proceeds } from '@/features/market/Proceeds';
import { useIntent, write } from '@/intent';
import { Button, FormError } from '@/ui';
import { isOpen, type Auction } from './queries';

/** The seller's side: what the highest bid leaves them, or the way to cancel while there is none. */
export function Selling({ auction }: { auction: Auction }) {
  const { t } = useTranslation('auctions');
  const { id, status, currency, highestBid, tax } = auction;
  const cancel = useIntent(
    () => write.POST('/api/market/auctions/{id}/cancel', { params: { path: { id } } }),
    { done: () => t('cancelled'), inlineError: true },
  );
  return (
    <>
      <FormError error={cancel.error} />
      {highestBid != null && status !== 'void' && (
        <Proceeds currency={currency} price={highestBid} tax={tax} />
      )}
      {highestBid == null && isOpen(auction) && (
        <Button busy={cancel.isPending} onClick={() => cancel.start()}>
          {t('cancel')}
        </Button>
      )}
    </>
  );
}
