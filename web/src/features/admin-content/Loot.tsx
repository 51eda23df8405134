import { t } from 'i18next';
import { useTranslation } from 'react-i18next';
import type { Schemas } from '@/api/types';
import {
  catalogItem,
  choice,
  group,
  list,
  oneOf,
  optionalChoice,
  options,
  whole,
} from '@/features/admin/form';
import { qualityOptions } from '@/features/admin/labels';
import { column } from '@/features/admin/table';
import { attributeName } from '@/features/items/attributes';
import { currencyName } from '@/features/items/terms';
import { number } from '@/i18n/format';
import { write } from '@/intent';
import { attributeOptions, ATTRIBUTES } from './attributes';
import { Collection } from './Collection';
import type { Content } from './useContent';
import { itemName, oddsColumn, weight, weightedItems } from './weighted';

type Reward = Schemas['Reward'];

const STACKING: readonly (Schemas['ItemKind'] | undefined)[] = ['gemstone', 'material', 'lootBox'];

function reward({ rules }: Content) {
  const amount = whole(t('admin:quantity'), { min: 1, max: 1_000_000_000 });
  const currencies = options(Object.keys(rules.currencies ?? {}), currencyName);
  return oneOf<Reward, string>(
    t('admin-content:box.gives'),
    (value) => Object.keys(value)[0] ?? '',
    {
      equipment: {
        label: t('items:kind.equipment'),
        field: group({ equipment: choice(t('items:qualityLabel'), qualityOptions()) }),
      },
      item: { label: t('admin:item'), field: group({ item: catalogItem(t('admin:item')) }) },
      stack: {
        label: t('admin-content:box.stack'),
        field: group({ stack: group({ itemId: catalogItem(t('admin:item')), quantity: amount }) }),
      },
      gold: { label: t('admin:gold'), field: group({ gold: amount }) },
      diamonds: { label: t('admin:diamonds'), field: group({ diamonds: amount }) },
      ...(currencies.length > 0 && {
        currency: {
          label: t('admin-content:box.currency'),
          field: group({
            currency: group({ id: choice(t('admin:currency'), currencies), amount }),
          }),
        },
      }),
    },
  );
}

function rewardName(content: Content, reward: Reward) {
  if ('item' in reward) return itemName(content, reward.item);
  if ('stack' in reward)
    return `${itemName(content, reward.stack.itemId)} × ${number(reward.stack.quantity)}`;
  if ('currency' in reward)
    return `${currencyName(reward.currency.id)} × ${number(reward.currency.amount)}`;
  if ('gold' in reward) return `${t('admin:gold')} × ${number(reward.gold)}`;
  if ('diamonds' in reward) return `${t('admin:diamonds')} × ${number(reward.diamonds)}`;
  return `${t('items:kind.equipment')} (${t(`items:quality.${reward.equipment}`)})`;
}

export function LootBoxes() {
  const { t } = useTranslation('admin-content');
  return (
    <Collection<Schemas['LootBox']>
      view="loot-boxes"
      pieces={({ items, rules }) =>
        items
          .filter(({ kind }) => kind === 'lootBox')
          .map(({ id, name }) => ({ id, name, value: rules.lootBoxes?.[id] ?? { rewards: [] } }))
      }
      columns={(content) => [
        oddsColumn(
          t('box.rewards'),
          ({ value }) => value.rewards,
          (odds) => rewardName(content, odds.reward),
        ),
      ]}
      field={(content) =>
        group<Schemas['LootBox']>({
          rewards: list(
            { label: t('box.rewards'), each: t('box.reward'), min: 1, max: 100 },
            group<Schemas['RewardOdds']>({ reward: reward(content), weight: weight() }),
          ),
        })
      }
      put={(request) => write.PUT('/api/admin/content/loot-boxes/{id}', request)}
    />
  );
}

export function DropTables() {
  const { t } = useTranslation(['admin-content', 'admin']);
  return (
    <Collection<Schemas['DropTable']>
      view="drop-tables"
      pieces={({ rules }) =>
        Object.entries(rules.dropTables ?? {}).map(([id, value]) => ({ id, name: id, value }))
      }
      columns={(content) => [
        column(t('favouredBy'), ({ value }) => value.favouredBy && attributeName(value.favouredBy)),
        oddsColumn(
          t('admin:items'),
          ({ value }) => value.items,
          (odds) => itemName(content, odds.itemId),
        ),
      ]}
      field={({ items }) =>
        group<Schemas['DropTable']>({
          favouredBy: optionalChoice(t('favouredBy'), t('none'), attributeOptions(ATTRIBUTES)),
          items: weightedItems(
            t('admin:items'),
            60,
            items.filter(({ kind }) => STACKING.includes(kind)),
          ),
        })
      }
      put={(request) => write.PUT('/api/admin/content/drop-tables/{id}', request)}
      remove={(request) => write.DELETE('/api/admin/content/drop-tables/{id}', request)}
    />
  );
}
