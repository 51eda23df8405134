import { t } from 'i18next';
import type { Schemas } from '@/api/types';
import {
  cents,
  checked,
  choice,
  fixed,
  group,
  line,
  optional,
  optionalChoice,
  preset,
  toggle,
  whole,
} from '@/features/admin/form';
import { kindOptions, qualityOptions, typeOptions, vocationOptions } from '@/features/admin/labels';
import { stats } from './attributes';

type Item = Schemas['CatalogItem'];

const MAX_ID_CHARS = 64;

export function itemForm(existing?: Item) {
  const id = t('admin:id');
  return checked(
    group<Item>({
      id: existing ? fixed(id) : line(id, { max: MAX_ID_CHARS, hint: t('admin-content:idHint') }),
      name: line(t('admin:name')),
      kind: choice(t('admin-content:kind'), kindOptions()),
      type: optionalChoice(t('items:typeLabel'), t('admin-content:none'), typeOptions()),
      vocation: optionalChoice(
        t('items:vocationLabel'),
        t('admin-content:anyVocation'),
        vocationOptions(),
      ),
      quality: choice(t('items:qualityLabel'), qualityOptions()),
      valueCents: cents(t('admin:value')),
      valueGold: optional(
        whole(t('admin-content:item.valueGold'), { hint: t('admin-content:item.valueGoldHint') }),
      ),
      attributes: stats(
        t('admin-content:item.attributes'),
        Object.keys(existing?.attributes ?? {}),
      ),
      isUpgradable: toggle(t('admin-content:item.upgradable')),
      tradable: preset(toggle(t('admin-content:item.tradable')), true),
      retired: toggle(t('admin-content:retired')),
    }),
    ({ kind, type }) => (kind === 'equipment') === (type != null),
    'typeOfEquipment',
    'type',
  );
}
