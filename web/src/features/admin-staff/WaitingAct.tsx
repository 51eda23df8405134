import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Schemas } from '@/api/types';
import { copyQuery } from '@/features/admin-players/Copies';
import { deliveryName, usePlayerFile } from '@/features/admin-players/usePlayerFile';
import { isEmpty, type Bundle } from '@/features/admin/bundle';
import { currencyLabel } from '@/features/admin/labels';
import { PlayerLink } from '@/features/admin/PlayerLink';
import { Changes } from '@/features/admin/publish/Changes';
import { ItemName } from '@/features/items/ItemName';
import { qualityAt } from '@/features/items/taxonomy';
import { isCredits } from '@/features/items/terms';
import { money, number } from '@/i18n/format';
import { lookUp } from '@/i18n/index';
import { Facts } from '@/ui';

type Waiting = Schemas['WaitingAct'];

function ItemsNamed({ itemId, quantity, qualityIndex, tradable }: Schemas['GiftItem']) {
  const { t } = useTranslation('items');
  return (
    <>
      {number(quantity ?? 1)} × <ItemName itemId={itemId} />
      {qualityIndex != null &&
        ` · ${t(`quality.${qualityAt(qualityIndex)}`)} +${qualityIndex % 10}`}
      {tradable === false && ` · ${t('bound')}`}
    </>
  );
}

function CopyLink({ id }: { id: string }) {
  const { data } = useQuery(copyQuery(id));
  return <Link to={`/admin/copies/${id}`}>{data?.item.name ?? <code>{id}</code>}</Link>;
}

function Delivery({ id, playerId }: { id: string; playerId: string }) {
  const mail = usePlayerFile(playerId).data?.mailbox.find(({ deliveryId }) => deliveryId === id);
  return mail ? deliveryName(mail) : <code>{id}</code>;
}

const currencyRows = (currencies: Record<string, number> = {}) =>
  Object.entries(currencies).map(
    ([id, amount]) => [currencyLabel(id), (isCredits(id) ? money : number)(amount)] as const,
  );

function Side({ title, bundle, playerId }: { title: string; bundle: Bundle; playerId: string }) {
  const { t } = useTranslation(['admin', 'admin-players']);
  const { currencies, items = [], inventoryItemIds = [], deliveryIds = [] } = bundle;
  if (isEmpty(bundle)) return null;
  return (
    <>
      <h3>{title}</h3>
      <Facts
        rows={[
          ...currencyRows(currencies),
          ...items.map((item) => [t('item'), <ItemsNamed {...item} />] as const),
          ...inventoryItemIds.map((id) => [t('admin-players:copy'), <CopyLink id={id} />] as const),
          ...deliveryIds.map(
            (id) => [t('bundle.delivery'), <Delivery {...{ id, playerId }} />] as const,
          ),
        ]}
      />
    </>
  );
}

function Transaction({ transaction, playerId, playerName, worthCents }: Waiting) {
  const { t } = useTranslation(['admin-staff', 'admin', 'admin-players']);
  return (
    <div className="stack">
      <Facts
        rows={[
          [t('admin:player'), <PlayerLink id={playerId} name={playerName} />],
          [t('approval.worth'), <span className="price">{money(worthCents)}</span>],
        ]}
      />
      <Side
        title={t('admin-players:transaction.take')}
        bundle={transaction?.take ?? {}}
        playerId={playerId}
      />
      <Side
        title={t('admin-players:transaction.give')}
        bundle={transaction?.give ?? {}}
        playerId={playerId}
      />
    </div>
  );
}

function Gift({ gift, playerId, playerName, worthCents }: Waiting) {
  const { t } = useTranslation(['admin-staff', 'admin', 'admin-players']);
  const amounts = [
    [t('admin:gold'), gift.gold, number],
    [t('admin:diamonds'), gift.diamonds, number],
    [t('admin:credits'), gift.creditsCents, money],
    [t('admin-players:grant.premiumDays'), gift.premiumDays, number],
    [t('admin-players:grant.merchantPassDays'), gift.merchantPassDays, number],
  ] as const;
  return (
    <Facts
      rows={[
        [t('admin:player'), <PlayerLink id={playerId} name={playerName} />],
        ...currencyRows(gift.currencies),
        ...amounts.flatMap(([label, amount, format]) =>
          amount ? [[label, format(amount)] as const] : [],
        ),
        ...(gift.items ?? []).map((item) => [t('admin:item'), <ItemsNamed {...item} />] as const),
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
  if (act.kind === 'transaction') return <Transaction {...act} />;
  return act.kind === 'ruling' ? <Ruling {...act} /> : <Gift {...act} />;
}
