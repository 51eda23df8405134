import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Schemas } from '@/api/types';
import { PlayerLink } from '@/features/admin/PlayerLink';
import { Changes } from '@/features/admin/publish/Changes';
import { ItemName } from '@/features/items/ItemName';
import { qualityAt } from '@/features/items/taxonomy';
import { money, number } from '@/i18n/format';
import { lookUp } from '@/i18n/index';
import { Facts } from '@/ui';

type Waiting = Schemas['WaitingAct'];

function Gift({ gift, playerId, playerName, worthCents }: Waiting) {
  const { t } = useTranslation(['admin-staff', 'admin', 'admin-players', 'items']);
  const amounts = [
    [t('admin:gold'), gift.gold, number],
    [t('admin:diamonds'), gift.diamonds, number],
    [t('admin:credits'), gift.creditsCents, money],
    [t('admin-players:grant.premiumDays'), gift.premiumDays, number],
    [t('admin-players:grant.merchantPassDays'), gift.merchantPassDays, number],
  ] as const;
  const line = ({ itemId, quantity, qualityIndex, tradable }: Schemas['GiftItem']) => (
    <>
      {number(quantity ?? 1)} × <ItemName itemId={itemId} />
      {qualityIndex != null &&
        ` · ${t(`items:quality.${qualityAt(qualityIndex)}`)} +${qualityIndex % 10}`}
      {tradable === false && ` · ${t('items:bound')}`}
    </>
  );
  return (
    <Facts
      rows={[
        [t('admin:player'), <PlayerLink id={playerId} name={playerName} />],
        ...amounts.flatMap(([label, amount, format]) =>
          amount ? [[label, format(amount)] as const] : [],
        ),
        ...(gift.items ?? []).map((item) => [t('admin:item'), line(item)] as const),
        [t('approval.worth'), <span className="price">{money(worthCents)}</span>],
      ]}
    />
  );
}

function Ruling({ ruling, orderId, receiptId, playerId, playerName, worthCents }: Waiting) {
  const { t } = useTranslation(['admin-staff', 'admin', 'admin-money', 'orders']);
  return (
    <Facts
      rows={[
        [t('admin:what'), lookUp(`ruling.${ruling ?? ''}.action`, ['admin-money']) ?? ruling],
        [t('admin-money:order.buyer'), <PlayerLink id={playerId} name={playerName} />],
        [
          t('orders:order'),
          <Link to={`/admin/orders/${orderId ?? ''}`}>{t('approval.seeOrder')}</Link>,
        ],
        ...(receiptId
          ? [[t('admin-money:cashOut.receipt'), <code>{receiptId}</code>] as const]
          : []),
        [t('approval.worth'), <span className="price">{money(worthCents)}</span>],
      ]}
    />
  );
}

/** What approving a request would do. */
export function WaitingAct({ act }: { act: Waiting }) {
  if (act.publication)
    return (
      <div className="stack">
        <Changes review={act.publication} />
      </div>
    );
  return act.kind === 'ruling' ? <Ruling {...act} /> : <Gift {...act} />;
}
