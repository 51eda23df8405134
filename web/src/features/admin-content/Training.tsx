import { t } from 'i18next';
import { useTranslation } from 'react-i18next';
import type { Schemas } from '@/api/types';
import {
  choice,
  group,
  line,
  optional,
  optionalChoice,
  options,
  whole,
} from '@/features/admin/form';
import { vocationOptions } from '@/features/admin/labels';
import { column, numberColumn } from '@/features/admin/table';
import { BRANCHES } from '@/features/camp/branches';
import { effect } from '@/features/items/attributes';
import { className } from '@/features/items/terms';
import { write } from '@/intent';
import { amount, attribute, ATTRIBUTES, effects, RUNE_ATTRIBUTES, stats } from './attributes';
import { Collection, named } from './Collection';

/** What skills and runes share. `all` are those of the same kind, of which one may come first. */
const ranked = (all: Record<string, { name: string }> | undefined, ownId: string | undefined) => ({
  perRank: amount(t('admin-content:training.perRank')),
  maxRank: whole(t('admin-content:training.maxRank'), { min: 1, max: 100 }),
  requires: optionalChoice(
    t('admin-content:training.requires'),
    t('admin-content:none'),
    named(all)
      .filter(({ id }) => id !== ownId)
      .map(({ id, name }) => ({ value: id, label: name })),
  ),
});

export function Skills() {
  const { t } = useTranslation(['admin-content', 'admin', 'items']);
  return (
    <Collection<Schemas['Skill']>
      view="skills"
      pieces={({ rules }) =>
        named(rules.skills).sort((a, b) => a.value.minLevel - b.value.minLevel)
      }
      columns={({ rules }) => [
        column(t('items:vocationLabel'), ({ value: { vocation } }) =>
          vocation ? className(vocation) : t('anyVocation'),
        ),
        column(t('training.perRank'), ({ value }) => effect(value.attribute, value.perRank)),
        column(t('training.requires'), ({ value }) => rules.skills?.[value.requires ?? '']?.name),
        numberColumn(t('training.maxRank'), ({ value }) => value.maxRank),
        numberColumn(t('training.minLevel'), ({ value }) => value.minLevel),
      ]}
      field={({ rules }, id) =>
        group<Schemas['Skill']>({
          name: line(t('admin:name')),
          vocation: optionalChoice(t('items:vocationLabel'), t('anyVocation'), vocationOptions()),
          attribute: attribute(ATTRIBUTES),
          ...ranked(rules.skills, id),
          minLevel: whole(t('training.minLevel')),
          cooldownSeconds: optional(
            whole(t('training.cooldown'), { min: 1, max: 600, hint: t('training.cooldownHint') }),
          ),
        })
      }
      put={(request) => write.PUT('/api/admin/content/skills/{id}', request)}
      remove={(request) => write.DELETE('/api/admin/content/skills/{id}', request)}
    />
  );
}

export function Runes() {
  const { t } = useTranslation(['admin-content', 'admin']);
  const place = ({ branch }: Schemas['Rune']) => BRANCHES.indexOf(branch);
  return (
    <Collection<Schemas['Rune']>
      view="runes"
      pieces={({ rules }) => named(rules.runes).sort((a, b) => place(a.value) - place(b.value))}
      columns={({ rules }) => [
        column(t('training.branch'), ({ value }) => t(`branch.${value.branch}`)),
        column(t('training.perRank'), ({ value }) => effect(value.attribute, value.perRank)),
        column(t('training.requires'), ({ value }) => rules.runes?.[value.requires ?? '']?.name),
        numberColumn(t('training.maxRank'), ({ value }) => value.maxRank),
        numberColumn(t('training.price'), ({ value }) => value.gold),
      ]}
      field={({ rules }, id) =>
        group<Schemas['Rune']>({
          name: line(t('admin:name')),
          branch: choice(
            t('training.branch'),
            options(BRANCHES, (branch) => t(`branch.${branch}`)),
          ),
          attribute: attribute(RUNE_ATTRIBUTES),
          ...ranked(rules.runes, id),
          gold: whole(t('training.price'), { hint: t('training.runePriceHint') }),
        })
      }
      put={(request) => write.PUT('/api/admin/content/runes/{id}', request)}
      remove={(request) => write.DELETE('/api/admin/content/runes/{id}', request)}
    />
  );
}

export function Pets() {
  const { t } = useTranslation(['admin-content', 'admin']);
  return (
    <Collection<Schemas['Pet']>
      view="pets"
      pieces={({ rules }) => named(rules.pets).sort((a, b) => a.value.gold - b.value.gold)}
      columns={() => [
        column(t('training.bonus'), ({ value }) => effects(value.bonus)),
        numberColumn(t('training.price'), ({ value }) => value.gold),
      ]}
      field={() =>
        group<Schemas['Pet']>({
          name: line(t('admin:name')),
          gold: whole(t('training.price')),
          bonus: stats(t('training.bonus')),
        })
      }
      put={(request) => write.PUT('/api/admin/content/pets/{id}', request)}
      remove={(request) => write.DELETE('/api/admin/content/pets/{id}', request)}
    />
  );
}
