import { useTranslation } from 'react-i18next';
import type { Schemas } from '@/api/types';
import { useInventory } from '@/features/items/queries';
import { useListing } from '@/features/market/useListing';
import { useProducts } from '@/features/store/useProducts';
import { Async, ButtonLink } from '@/ui';
import { placeOfCopy, placeOfStack } from './places';

function Way({ text, to, label }: { text?: string; to: string; label: string }) {
  return (
    <>
      <p role="status">{text}</p>
      <ButtonLink to={to} variant="primary">
        {label}
      </ButtonLink>
    </>
  );
}

type Goods = { copyId: string } | { itemId: string; orderedAt: string };

export function InInventory(goods: Goods) {
  const { t } = useTranslation('orders');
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
      to={place ? `/inventory#${place}` : '/inventory'}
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
        if (product && !product.diamonds && !product.creditsCents)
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
