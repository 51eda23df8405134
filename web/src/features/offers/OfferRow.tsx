import './offers.css';
import { QrCode } from 'lucide-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { api, unwrap } from '@/api/client';
import type { Schemas } from '@/api/types';
import { ItemLine } from '@/features/items/ItemIcon';
import { useCatalogLook } from '@/features/items/queries';
import { dateTime, money } from '@/i18n/format';
import { useIntent, write } from '@/intent';
import { Badge, Button, ButtonLink } from '@/ui';
import { Answer } from './Answer';

export type Role = 'buyer' | 'seller';
type Offer = Schemas['Offer'];

const TONES = {
  open: 'warn',
  accepted: 'good',
  declined: 'bad',
  withdrawn: 'neutral',
  expired: 'neutral',
} as const;

function Withdraw({ offer: { id } }: { offer: Offer }) {
  const { t } = useTranslation('offers');
  const withdraw = useIntent(
    () => write.POST('/api/market/offers/{id}/cancel', { params: { path: { id } } }),
    { done: () => t('withdrawn') },
  );
  return (
    <Button size="small" busy={withdraw.isPending} onClick={() => withdraw.start()}>
      {t('withdraw')}
    </Button>
  );
}

/** An offer stays accepted whatever becomes of its order, so only the order knows if a Pix is due. */
function ToOrder({ id, role }: { id: string; role: Role }) {
  const { t } = useTranslation('offers');
  const status = useQuery({
    queryKey: ['order', id],
    queryFn: () => unwrap(api.GET('/api/orders/{id}', { params: { path: { id } } })),
    enabled: role === 'buyer',
  }).data?.status;
  const isDue = role === 'buyer' && (status === 'creating' || status === 'pending');
  return (
    <ButtonLink
      to={`/orders/${id}`}
      className="push"
      size="small"
      {...(isDue && { variant: 'primary', icon: QrCode })}
    >
      {t(isDue ? 'pay' : 'seeOrder')}
    </ButtonLink>
  );
}

export function OfferRow({ offer, role }: { offer: Offer; role: Role }) {
  const { t } = useTranslation('offers');
  const { status, itemId, name, quantity, priceCents, orderId, expiresAt } = offer;
  // The offer's name has the copy's sub-level, which the catalog's lacks.
  const goods = { ...useCatalogLook({ itemId, name, quantity }), name };
  return (
    <li>
      <ItemLine item={goods} />
      <span className="price">{money(priceCents)}</span>
      <div className="row offers-line">
        <Badge tone={TONES[status]}>{t(`status.${status}`)}</Badge>
        {status === 'open' && (
          <span className="muted small grow">{t('until', { at: dateTime(expiresAt) })}</span>
        )}
        {status === 'open' && role === 'buyer' && <Withdraw offer={offer} />}
        {orderId && <ToOrder id={orderId} role={role} />}
      </div>
      {status === 'open' && role === 'seller' && <Answer offer={offer} />}
    </li>
  );
}
