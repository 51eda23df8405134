import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Schemas } from '@/api/types';
import { useRules } from '@/features/items/queries';
import { Proceeds } from '@/features/market/Proceeds';
import { useListing } from '@/features/market/useListing';
import { money } from '@/i18n/format';
import { useIntent, write } from '@/intent';
import { Button, Confirm } from '@/ui';

/** What an offer would leave its seller, and their yes or no. */
export function Answer({ offer }: { offer: Schemas['Offer'] }) {
  const { t } = useTranslation('offers');
  const [isAccepting, setAccepting] = useState(false);
  const { id, name, listingId } = offer;
  const listing = useListing(listingId).data;
  // The buyer pays no more than the listing has since come down to.
  const priceCents = Math.min(offer.priceCents, listing?.priceCents ?? Infinity);
  const hours = useRules().data?.trading?.fillHours;
  const params = { path: { id } };
  const accept = useIntent(() => write.POST('/api/market/offers/{id}/accept', { params }), {
    done: () => t('accepted'),
  });
  const decline = useIntent(() => write.POST('/api/market/offers/{id}/decline', { params }), {
    done: () => t('declined'),
  });
  const isHeld = listing?.status === 'held';
  return (
    <div className="offers-line">
      <Proceeds price={priceCents} rows={listing && [[t('asked'), money(listing.priceCents)]]} />
      <div className="row end">
        {isHeld && <span className="muted small grow">{t('held')}</span>}
        <Button
          size="small"
          disabled={accept.isPending}
          busy={decline.isPending}
          onClick={() => decline.start()}
        >
          {t('decline')}
        </Button>
        <Button
          size="small"
          variant="primary"
          disabled={isHeld || decline.isPending}
          busy={accept.isPending}
          onClick={() => setAccepting(true)}
        >
          {t('accept')}
        </Button>
      </div>
      {isAccepting && (
        <Confirm
          title={name}
          action={t('acceptPrice', { price: money(priceCents) })}
          onConfirm={() => accept.start()}
          onClose={() => setAccepting(false)}
        >
          {t('acceptText', { hours })}
        </Confirm>
      )}
    </div>
  );
}
