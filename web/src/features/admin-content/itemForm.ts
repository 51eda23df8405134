import { t } from 'i18next';
import { useUses } from '@/api/mechanics';
import type { Schemas } from '@/api/types';
import {
  cents,
  checked,
  choice,
  fixed,
  group,
  jsonObject,
  kept,
  line,
  list,
  optional,
  optionalChoice,
  options,
  preset,
  record,
  toggle,
  whole,
} from '@/features/admin/form';
import { kindOptions, kindsOf, qualityOptions } from '@/features/admin/labels';
import { useRules } from '@/features/items/queries';
import { className, rarityName, typeName, useTerms } from '@/features/items/terms';
import { stats } from './attributes';

type Item = Schemas['CatalogItem'];

const MAX_ID_CHARS = 64;
const MAX_IMAGE_CHARS = 500;
const MAX_LANGUAGES = 20;
const MAX_TAGS = 20;
const MAX_TAG_CHARS = 32;

/** An item keeps its own word even if the game no longer offers it. */
const including = <Value extends string>(values: readonly Value[], own?: Value | null) =>
  own == null || values.includes(own) ? values : [...values, own];

const declared = (
  label: string,
  none: string,
  ids: readonly string[],
  name: (id: string) => string,
) => (ids.length > 0 ? optionalChoice(label, none, options(ids, name)) : kept<string>());

/** What only a game's own client reads. */
const presentation = () => ({
  image: optional(
    line(t('admin-content:item.image'), {
      max: MAX_IMAGE_CHARS,
      hint: t('admin-content:item.imageHint'),
    }),
  ),
  names: record(
    {
      label: t('admin-content:item.names'),
      each: t('admin-content:item.translation'),
      max: MAX_LANGUAGES,
    },
    line(t('admin-content:item.language'), { hint: t('admin-content:item.languageHint') }),
    line(t('admin-content:item.translation')),
  ),
  tags: list(
    { label: t('admin-content:item.tags'), each: t('admin-content:item.tag'), max: MAX_TAGS },
    line(t('admin-content:item.tag'), { max: MAX_TAG_CHARS }),
  ),
  metadata: optional(
    jsonObject(t('admin-content:item.metadata'), t('admin-content:item.metadataHint')),
  ),
});

/** Fields that only a missing mechanic would read are not shown, and keep their values. */
export function useItemForm() {
  const uses = useUses();
  const { types, classes } = useTerms();
  const rarities = Object.entries(useRules().data?.rarities ?? {})
    .sort(([, a], [, b]) => (a.order ?? 0) - (b.order ?? 0))
    .map(([id]) => id);
  return (existing?: Item) => {
    const [id, none] = [t('admin:id'), t('admin-content:none')];
    return checked(
      group<Item>({
        id: existing ? fixed(id) : line(id, { max: MAX_ID_CHARS, hint: t('admin-content:idHint') }),
        name: line(t('admin:name')),
        kind: choice(
          t('admin-content:kind'),
          kindOptions(including(kindsOf(uses), existing?.kind)),
        ),
        type: optionalChoice(
          t('items:typeLabel'),
          none,
          options(including(types, existing?.type), typeName),
        ),
        vocation: declared(
          t('items:vocationLabel'),
          t('admin-content:anyVocation'),
          including(classes, existing?.vocation),
          className,
        ),
        quality: uses('crafting') ? choice(t('items:qualityLabel'), qualityOptions()) : kept(),
        rarity: declared(
          t('admin-content:item.rarity'),
          none,
          including(rarities, existing?.rarity),
          rarityName,
        ),
        valueCents: cents(t('admin:value')),
        valueGold: optional(
          whole(t('admin-content:item.valueGold'), { hint: t('admin-content:item.valueGoldHint') }),
        ),
        attributes: uses('crafting')
          ? stats(t('admin-content:item.attributes'), Object.keys(existing?.attributes ?? {}))
          : kept(),
        ...presentation(),
        isUpgradable: uses('upgrade') ? toggle(t('admin-content:item.upgradable')) : kept(),
        tradable: preset(toggle(t('admin-content:item.tradable')), true),
        retired: toggle(t('admin-content:retired')),
      }),
      ({ kind, type }) => (kind === 'equipment') === (type != null),
      'typeOfEquipment',
      'type',
    );
  };
}
