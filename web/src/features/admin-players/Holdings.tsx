import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useUses } from '@/api/mechanics';
import type { Copy, Schemas, Stack } from '@/api/types';
import { codeColumn, column, moneyColumn, numberColumn, Table } from '@/features/admin/table';
import { ItemLine } from '@/features/items/ItemIcon';
import { className } from '@/features/items/terms';
import { lookUp } from '@/i18n';
import { Panel } from '@/ui';
import { Goods, movementsAsText } from './Movements';

type Held = (Copy | Stack) &
  Partial<Pick<Copy, 'id'> & Pick<Stack, 'quantity'>> & { wornBy?: string };

type File = Schemas['PlayerFile'];

function Escrow({ escrow }: Pick<File, 'escrow'>) {
  const { t } = useTranslation(['admin-players', 'admin']);
  return (
    <Panel title={t('escrow.title')} note={t('escrow.note')}>
      <Table<File['escrow'][number]>
        name={t('escrow.title')}
        rows={escrow}
        columns={[
          column(
            t('admin:what'),
            ({ goods }) => movementsAsText([goods]),
            ({ goods }) => <Goods goods={goods} />,
          ),
          column(
            t('escrow.heldBy'),
            ({ heldBy }) => lookUp(`escrow.holder.${heldBy}`, ['admin-players']) ?? heldBy,
          ),
          codeColumn(t('admin:id'), ({ id }) => id),
        ]}
      />
    </Panel>
  );
}

export function Holdings({ items, stacks, heroes, mailboxCount, escrow }: File) {
  const hasHeroes = useUses()('idle');
  const { t } = useTranslation(['admin-players', 'admin', 'items']);
  const worn = heroes.flatMap(({ name, gear }) =>
    Object.values(gear).map((copy) => ({ ...copy, wornBy: name })),
  );
  return (
    <>
      <Panel
        title={t('goods')}
        note={mailboxCount > 0 ? t('inMailbox', { waiting: mailboxCount }) : undefined}
      >
        <Table<Held>
          name={t('goods')}
          empty={t('noGoods')}
          rows={[...worn, ...items, ...stacks]}
          columns={[
            column(
              t('admin:item'),
              (item) => item.name,
              (item) => <ItemLine item={{ ...item, quantity: undefined }} />,
            ),
            numberColumn(t('admin:quantity'), (item) => item.quantity ?? 1),
            moneyColumn(t('admin:value'), (item) => item.valueCents),
            ...(hasHeroes ? [column<Held>(t('wornBy'), (item) => item.wornBy)] : []),
            column(
              t('copy'),
              ({ id }) => id,
              ({ id }) => id && <Link to={`/admin/copies/${id}`}>{t('history')}</Link>,
            ),
          ]}
        />
      </Panel>
      {escrow.length > 0 && <Escrow escrow={escrow} />}
      {hasHeroes && (
        <Panel title={t('heroes')}>
          <Table<Schemas['Hero']>
            name={t('heroes')}
            rows={heroes}
            columns={[
              column(t('admin:name'), (hero) => hero.name),
              column(t('items:vocationLabel'), (hero) => className(hero.vocation)),
              numberColumn(t('level'), (hero) => hero.level),
            ]}
          />
        </Panel>
      )}
    </>
  );
}
