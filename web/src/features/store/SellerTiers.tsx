import { useTranslation } from 'react-i18next';
import { useMe } from '@/api/queries';
import type { Schemas } from '@/api/types';
import { Amount } from '@/features/items/Amount';
import { useRules } from '@/features/items/queries';
import { basisPoints } from '@/i18n/format';
import { Async, Panel } from '@/ui';

const TIERS = ['free', 'merchantPass', 'premium', 'premiumWithMerchantPass'] as const;
const COLUMNS = ['tier', 'fee', 'slots', 'shown', 'cost'] as const;

function Terms({
  name,
  tier,
  className,
}: {
  name: string;
  tier: Schemas['Tier'];
  className?: string;
}) {
  return (
    <tr className={className}>
      <th scope="row">{name}</th>
      <td>{basisPoints(tier.fee)}</td>
      <td>{tier.maxListings}</td>
      <td>{tier.shownHours} h</td>
      <td>
        <Amount currency="diamonds" value={tier.listingDiamonds} />
      </td>
    </tr>
  );
}

export function SellerTiers() {
  const { t } = useTranslation('store');
  const own = useMe().data?.sellerTier;
  return (
    <Panel title={t('tiers.title')}>
      <Async query={useRules()}>
        {({ market }) =>
          market && (
            <table className="table">
              <thead>
                <tr>
                  {COLUMNS.map((column) => (
                    <th key={column} scope="col">
                      {t(`tiers.${column}`)}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {TIERS.map((tier) => (
                  <Terms key={tier} name={t(`tiers.${tier}`)} tier={market.tiers[tier]} />
                ))}
                {own && <Terms name={t('tiers.yours')} tier={own} className="good" />}
              </tbody>
            </table>
          )
        }
      </Async>
    </Panel>
  );
}
