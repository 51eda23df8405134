import { useTranslation } from 'react-i18next';
import type { Schemas } from '@/api/types';
import { Amount } from '@/features/items/Amount';
import { ItemName } from '@/features/items/ItemName';
import { number, percent } from '@/i18n/format';

export function Odds({ box: { rewards, totalWeight } }: { box: Schemas['ListedBox'] }) {
  const { t } = useTranslation('boxes');
  return (
    <table className="table box-odds">
      <thead>
        <tr>
          <th>{t('reward')}</th>
          <th>{t('chance')}</th>
        </tr>
      </thead>
      <tbody>
        {rewards.map((listed, position) => (
          <tr key={position}>
            <td>
              <Reward {...listed} />
            </td>
            <td title={`${number(listed.weight)} / ${number(totalWeight)}`}>
              {percent(listed.weight / totalWeight)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Reward({ reward, itemName }: Schemas['ListedReward']) {
  const { t } = useTranslation('items');
  if ('gold' in reward) return <Amount currency="gold" value={reward.gold} />;
  if ('diamonds' in reward) return <Amount currency="diamonds" value={reward.diamonds} />;
  if ('currency' in reward)
    return <Amount currency={reward.currency.id} value={reward.currency.amount} />;
  if ('item' in reward)
    return (
      <b>
        <ItemName itemId={reward.item} written={itemName} />
      </b>
    );
  if ('stack' in reward)
    return (
      <b>
        {number(reward.stack.quantity)} ×{' '}
        <ItemName itemId={reward.stack.itemId} written={itemName} />
      </b>
    );
  return (
    <>
      {t('kind.equipment')} ·{' '}
      <span className="quality-text" data-quality={reward.equipment}>
        {t(`quality.${reward.equipment}`)}
      </span>
    </>
  );
}
