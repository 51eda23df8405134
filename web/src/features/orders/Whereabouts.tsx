import { useTranslation } from 'react-i18next';
import type { Schemas } from '@/api/types';
import { isEmpty } from '@/features/items/BundleList';
import { useInventory } from '@/features/items/queries';
import { useListing } from '@/features/market/useListing';
import { useProducts } from '@/features/store/useProducts';
import { Async, ButtonLink } from '@/ui';
import { bringIntoView } from '@/ui/bringIntoView';
import { placeOfCopy, placeOfStack } from './places';

interface WayProps {
  text?: string;
  to: string;
  /** The title of the panel to scroll to there. */
  panel?: string;
  label: string;
}

function Way({ text, to, panel, label }: WayProps) {
  return (
    <>
      <p role="status">{text}</p>
      <ButtonLink
        to={to}
        state={{ panel }}
        variant="primary"
        ref={text ? bringIntoView : undefined}
      >
        {label}
      </ButtonLink>
    </>
  );
}

type Goods = { copyId: string } | { itemId: string; orderedAt: string };

export function InInventory(goods: Goods) {
  const { t } = useTranslation(['orders', 'inventory']);
  const { data, isFetchedAfterMount } = useInventory();
  const inventory = isFetchedAfterMount ? data : undefined;
  const place =
    inventory &&
    ('copyId' in goods
      ? placeOfCopy(inventory, goods.copyId)
      : placeOfStack(inventory, goods.itemId, goods.orderedAt));
  return (
    <Way
      text={place && t(`place.${place}`)}
      to="/inventory"
      panel={place && t(`inventory:${place}`)}
      label={t('toInventory')}
    />
  );
}

function FromMarket({ listingId, orderedAt }: { listingId: string; orderedAt: string }) {
  const { t } = useTranslation('orders');
  return (
    <Async query={useListing(listingId)}>
      {({ hero, item, itemId }) =>
        hero ? (
          <Way text={t('place.camp')} to={`/heroes?hero=${hero.id}`} label={t('toHero')} />
        ) : (
          <InInventory {...(item ? { copyId: item.id } : { itemId, orderedAt })} />
        )
      }
    </Async>
  );
}

function FromStore({ productId }: { productId?: string | null }) {
  const { t } = useTranslation('orders');
  return (
    <Async query={useProducts()}>
      {({ products }) => {
        const product = products.find(({ id }) => id === productId);
        if (product?.items?.length)
          return <Way text={t('place.inventory')} to="/inventory" label={t('toInventory')} />;
        if (product && !product.diamonds && !product.creditsCents && isEmpty(product))
          return <Way text={t('place.account')} to="/settings" label={t('toAccount')} />;
        return <Way text={product && t('place.wallet')} to="/ledger" label={t('toLedger')} />;
      }}
    </Async>
  );
}

/** Says where the goods of a delivered order are, and leads there. */
export function Whereabouts({ order }: { order: Schemas['Order'] }) {
  return order.listingId ? (
    <FromMarket listingId={order.listingId} orderedAt={order.createdAt} />
  ) : (
    <FromStore productId={order.productId} />
  );
}
