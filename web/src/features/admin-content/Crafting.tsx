import { useTranslation } from 'react-i18next';
import type { Quality, Schemas } from '@/api/types';
import { checked, colour, group, line, points, toggle, whole } from '@/features/admin/form';
import { column, numberColumn, percentColumn } from '@/features/admin/table';
import { attributeName, attributeValue } from '@/features/items/attributes';
import { ORDINARY_TYPES, QUALITIES } from '@/features/items/taxonomy';
import { write } from '@/intent';
import { amount, attribute, withOwn } from './attributes';
import { Collection, named } from './Collection';
import { stateColumn } from './stateColumn';
import { itemName, MAX_WEIGHT, oddsColumn, weightedItems } from './weighted';

const MAX_AFFIX_VALUE = 1_000_000;

export function Qualities() {
  const { t } = useTranslation(['admin-content', 'admin']);
  return (
    <Collection<Schemas['QualityRules'], Quality>
      view="qualities"
      pieces={({ rules }) =>
        QUALITIES.flatMap((id) => {
          const value = rules.qualities[id];
          return value ? [{ id, name: value.name, value }] : [];
        })
      }
      columns={() => [
        column(
          t('quality.colour'),
          ({ value }) => value.colour,
          ({ value }) => <i className="admin-swatch" style={{ background: value.colour }} />,
        ),
        numberColumn(t('quality.sockets'), ({ value }) => value.sockets),
        numberColumn(t('quality.affixCount'), ({ value }) => value.affixCount),
        numberColumn(t('quality.valueScale'), ({ value }) => value.valueScale),
        percentColumn(t('quality.fusionChance'), ({ value }) => value.fusionChance),
      ]}
      field={() =>
        group<Schemas['QualityRules']>({
          name: line(t('admin:name')),
          colour: colour(t('quality.colour')),
          sockets: whole(t('quality.sockets'), { max: 11 }),
          affixCount: whole(t('quality.affixCount'), { max: 10 }),
          valueScale: whole(t('quality.valueScale'), { min: 1, hint: t('quality.valueScaleHint') }),
          fusionChance: points(t('quality.fusionChance')),
        })
      }
      put={(request) => write.PUT('/api/admin/content/qualities/{id}', request)}
    />
  );
}

export function Affixes() {
  const { t } = useTranslation(['admin-content', 'admin']);
  return (
    <Collection<Schemas['AffixModifier']>
      view="affixes"
      retires
      pieces={({ rules }) => named(rules.affixes)}
      columns={() => [
        column(t('attributeLabel'), ({ value }) => attributeName(value.attribute)),
        column(t('affix.range'), ({ value: { attribute, min, max } }) =>
          [min, max].map((end) => attributeValue(attribute, end)).join(' – '),
        ),
        column(t('affix.perQuality'), ({ value }) =>
          attributeValue(value.attribute, value.perQuality),
        ),
        numberColumn(t('weight'), ({ value }) => value.weight),
        stateColumn(({ value }) => value.retired),
      ]}
      field={({ rules }) =>
        checked(
          group<Schemas['AffixModifier']>({
            name: line(t('admin:name')),
            attribute: attribute(
              withOwn(Object.values(rules.affixes).map((each) => each.attribute)),
            ),
            weight: whole(t('weight'), { min: 1, max: MAX_WEIGHT }),
            min: amount(t('affix.min'), MAX_AFFIX_VALUE),
            max: amount(t('affix.max'), MAX_AFFIX_VALUE),
            perQuality: amount(t('affix.perQuality'), MAX_AFFIX_VALUE),
            retired: toggle(t('retired')),
          }),
          ({ min, max }) => min <= max,
          'belowMinimum',
          'max',
        )
      }
      put={(request) => write.PUT('/api/admin/content/affixes/{id}', request)}
      remove={(request) => write.DELETE('/api/admin/content/affixes/{id}', request)}
    />
  );
}

export function Synthesis() {
  const { t } = useTranslation(['admin-content', 'items']);
  return (
    <Collection<Schemas['SynthesisBases']>
      view="synthesis"
      pieces={({ rules }) =>
        ORDINARY_TYPES.map((id) => ({
          id,
          name: t(`items:type.${id}`),
          value: { bases: rules.synthesis?.[id] ?? [] },
        }))
      }
      columns={(content) => [
        oddsColumn(
          t('bases'),
          ({ value }) => value.bases,
          (base) => itemName(content, base.itemId),
        ),
      ]}
      field={({ items }, id) =>
        group<Schemas['SynthesisBases']>({
          bases: weightedItems(
            t('bases'),
            100,
            items.filter(({ type }) => type === id),
          ),
        })
      }
      put={(request) => write.PUT('/api/admin/content/synthesis/{id}', request)}
    />
  );
}
