import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Schemas } from '@/api/types';
import { HeroLine } from '@/features/heroes/HeroLine';
import { ItemLine } from '@/features/items/ItemIcon';
import { useRules } from '@/features/items/queries';
import { dateTime } from '@/i18n/format';
import { useIntent, write } from '@/intent';
import { Badge, Button, Confirm, Dialog } from '@/ui';
import { useGoods } from './goods';
import { PriceTag } from './price/PriceTag';
import { RepriceForm } from './selling/RepriceForm';

const TONES = {
  active: 'good',
  held: 'warn',
  sold: 'good',
  cancelled: 'warn',
  recovered: 'neutral',
  expired: 'neutral',
} as const;

export function MyListingRow({ listing }: { listing: Schemas['Listing'] }) {
  const { t } = useTranslation('market');
  const [cancelling, setCancelling] = useState(false);
  const [repricing, setRepricing] = useState(false);
  const minutes = useRules().data?.market?.recoveryMinutes;
  const goods = useGoods(listing);
  const params = { path: { id: listing.id } };
  const cancel = useIntent(() => write.POST('/api/market/listings/{id}/cancel', { params }));
  const recover = useIntent(() => write.POST('/api/market/listings/{id}/recover', { params }));
  const { status, recoverableAt } = listing;
  const line = listing.hero ? <HeroLine hero={listing.hero} /> : <ItemLine item={goods} />;
  return (
    <li>
      {line}
      <PriceTag value={listing.price} currency={listing.currency} />
      <Badge tone={TONES[status]}>{t(`status.${status}`)}</Badge>
      {status === 'active' && (
        <div className="row offer-actions">
          <span className="muted small grow">
            {t('until')} {dateTime(listing.expiresAt)}
          </span>
          <Button size="small" onClick={() => setRepricing(true)}>
            {t('reprice.title')}
          </Button>
          <Button size="small" busy={cancel.isPending} onClick={() => setCancelling(true)}>
            {t('cancel')}
          </Button>
        </div>
      )}
      {status === 'cancelled' && recoverableAt && (
        <div className="row offer-actions">
          <span className="muted small grow">
            {t('recoverableAt', { at: dateTime(recoverableAt) })}
          </span>
          <Button size="small" busy={recover.isPending} onClick={() => recover.start()}>
            {t('recover')}
          </Button>
        </div>
      )}
      {repricing && (
        <Dialog title={t('reprice.title')} onClose={() => setRepricing(false)}>
          <div className="row">{line}</div>
          <RepriceForm listing={listing} onRepriced={() => setRepricing(false)} />
        </Dialog>
      )}
      {cancelling && (
        <Confirm
          title={goods.name}
          action={t('cancel')}
          danger
          onConfirm={() => cancel.start()}
          onClose={() => setCancelling(false)}
        >
          {t('cancelText', { minutes })}
        </Confirm>
      )}
    </li>
  );
}
