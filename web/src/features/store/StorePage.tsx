import './store.css';
import { useTranslation } from 'react-i18next';
import { useUses } from '@/api/mechanics';
import { useMe } from '@/api/queries';
import type { Schemas } from '@/api/types';
import { BundleList, isEmpty } from '@/features/items/BundleList';
import { useCheckout } from '@/features/orders/useCheckout';
import { money, number } from '@/i18n/format';
import { Async, Button, Empty, Notice, Page, Panel } from '@/ui';
import { Art, type ArtName } from '@/ui/art/Art';
import { Ads } from './Ads';
import { Promotion } from './Promotion';
import { SellerTiers } from './SellerTiers';
import { useProducts } from './useProducts';
import { WebAds } from './WebAds';

const SHELVES = ['goods', 'diamonds', 'passes', 'credits'] as const;

type Product = Schemas['ProductOnSale'];

function shelfOf(product: Product) {
  if (product.creditsCents) return 'credits';
  if (!isEmpty(product)) return 'goods';
  return product.diamonds ? 'diamonds' : 'passes';
}

function artOf(product: Product): ArtName {
  const shelf = shelfOf(product);
  if (shelf === 'goods') return 'box';
  if (shelf !== 'passes') return shelf;
  return product.premiumDays ? 'crown' : 'scroll';
}

export default function StorePage() {
  const { t } = useTranslation(['store', 'api']);
  const query = useProducts();
  const me = useMe().data;
  const gate = me?.gate;
  const needsConsent = Boolean(gate?.minorUntil) && !gate?.guardianConsent;
  // Credits are for betting.
  const shelves = SHELVES.filter((shelf) => shelf !== 'credits' || !gate?.minorUntil);
  const hasAds = useUses()('idle');
  const checkout = useCheckout();
  const builtIn = ({ diamonds, creditsCents, premiumDays, merchantPassDays }: Product) =>
    [
      diamonds && t('gives.diamonds', { amount: number(diamonds) }),
      creditsCents && t('gives.credits', { amount: money(creditsCents) }),
      premiumDays && t('gives.premium', { days: premiumDays }),
      merchantPassDays && t('gives.merchantPass', { days: merchantPassDays }),
    ]
      .filter(Boolean)
      .join(' + ');
  const contents = (product: Product) => (isEmpty(product) && builtIn(product)) || product.name;
  return (
    <Page title={t('title')} lead={t('lead')}>
      {needsConsent && (
        <Notice tone="warn">
          {t(me?.birthDateKnown ? 'api:problems.GUARDIAN_CONSENT_REQUIRED' : 'ageUnknown')}
        </Notice>
      )}
      <Async query={query}>
        {({ products }) => (
          <div className="columns shelves">
            {products.length === 0 && <Empty art="diamonds">{t('empty')}</Empty>}
            {shelves
              .filter((shelf) => products.some((product) => shelfOf(product) === shelf))
              .map((shelf) => (
                <Panel key={shelf} title={t(`shelf.${shelf}`)}>
                  <p className="muted small">{t(`about.${shelf}`)}</p>
                  <ul className="products">
                    {products
                      .filter((product) => shelfOf(product) === shelf)
                      .map((product) => (
                        <li key={product.id}>
                          <Art name={artOf(product)} />
                          <b>{contents(product)}</b>
                          {!isEmpty(product) && builtIn(product) && <p>{builtIn(product)}</p>}
                          <BundleList bundle={product} />
                          <Button
                            variant="primary"
                            aria-label={`${contents(product)}: ${money(product.priceCents)}`}
                            disabled={checkout.isPending || needsConsent}
                            busy={checkout.isPending && checkout.input?.productId === product.id}
                            onClick={() => checkout.start({ productId: product.id })}
                          >
                            {money(product.priceCents)}
                          </Button>
                        </li>
                      ))}
                  </ul>
                </Panel>
              ))}
            <Promotion />
            {hasAds && <WebAds />}
            {hasAds && <Ads />}
            <SellerTiers />
          </div>
        )}
      </Async>
    </Page>
  );
}
