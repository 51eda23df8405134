import { t } from 'i18next';
import { useTranslation } from 'react-i18next';
import type { Schemas } from '@/api/types';
import {
  choice,
  group,
  line,
  list,
  options,
  points,
  preset,
  record,
  whole,
} from '@/features/admin/form';
import { column, numberColumn, percentColumn } from '@/features/admin/table';
import { write } from '@/intent';
import { MAX_STAT } from './attributes';
import { Collection, named, ordered, type Piece } from './Collection';
import type { Content } from './useContent';

const WHOLE_BP = 10_000;
const MONSTER_NUMBERS = ['health', 'attack', 'defence', 'gold', 'xp'] as const;
const SCALES = ['powerBp', 'rewardBp', 'dropBp'] as const;

const order = () => whole(t('admin-content:order'), { hint: t('admin-content:orderHint') });

function stage({ rules }: Content) {
  const monsters = named(rules.monsters)
    .map(({ id, name }) => ({ value: id, label: name }))
    .sort((a, b) => a.label.localeCompare(b.label));
  const each = t('admin-content:stage.monster');
  const rank = (label: string, min: number) =>
    list({ label, each, min, max: 4 }, choice(each, monsters));
  const table = t('admin-content:stage.table');
  const drops = (label: string) =>
    record(
      { label, each: table, max: 50 },
      choice(table, options(Object.keys(rules.dropTables ?? {}), String)),
      points(t('admin-content:stage.rate')),
    );
  return group<Schemas['Stage']>({
    name: line(t('admin:name')),
    order: order(),
    boss: choice(t('admin-content:stage.boss'), monsters),
    waves: list(
      {
        label: t('admin-content:stage.waves'),
        each: t('admin-content:stage.wave'),
        hint: t('admin-content:stage.wavesHint'),
        min: 1,
        max: 10,
      },
      group<Schemas['Wave']>({
        front: rank(t('admin-content:stage.front'), 1),
        back: rank(t('admin-content:stage.back'), 0),
      }),
    ),
    drops: drops(t('admin-content:stage.drops')),
    bossDrops: drops(t('admin-content:stage.bossDrops')),
  });
}

export function Stages() {
  const { t } = useTranslation('admin-content');
  return (
    <Collection<Schemas['Stage']>
      view="stages"
      pieces={({ rules }) => ordered(rules.stages)}
      columns={({ rules }) => [
        numberColumn(t('order'), ({ value }) => value.order),
        numberColumn(t('stage.waves'), ({ value }) => value.waves.length),
        column(t('stage.boss'), ({ value }) => rules.monsters?.[value.boss]?.name),
        column(t('stage.drops'), ({ value }) => Object.keys(value.drops).join(' · ')),
      ]}
      field={stage}
      put={(request) => write.PUT('/api/admin/content/stages/{id}', request)}
      remove={(request) => write.DELETE('/api/admin/content/stages/{id}', request)}
    />
  );
}

export function Monsters() {
  const { t } = useTranslation(['admin-content', 'admin']);
  return (
    <Collection<Schemas['Monster']>
      view="monsters"
      pieces={({ rules }) => named(rules.monsters).sort((a, b) => a.value.health - b.value.health)}
      columns={() =>
        MONSTER_NUMBERS.map((key) =>
          numberColumn(t(`monster.${key}`), ({ value }: Piece<Schemas['Monster']>) => value[key]),
        )
      }
      field={() =>
        group<Schemas['Monster']>({
          name: line(t('admin:name')),
          health: whole(t('monster.health'), { min: 1 }),
          attack: whole(t('monster.attack')),
          defence: whole(t('monster.defence')),
          gold: whole(t('monster.gold'), { max: MAX_STAT }),
          xp: whole(t('monster.xp'), { max: MAX_STAT }),
        })
      }
      put={(request) => write.PUT('/api/admin/content/monsters/{id}', request)}
      remove={(request) => write.DELETE('/api/admin/content/monsters/{id}', request)}
    />
  );
}

export function Difficulties() {
  const { t } = useTranslation(['admin-content', 'admin']);
  const scale = (key: (typeof SCALES)[number], min: number, mostTimes: number) =>
    preset(points(t(`difficulty.${key}`), { min, max: mostTimes * WHOLE_BP }), WHOLE_BP);
  return (
    <Collection<Schemas['Difficulty']>
      view="difficulties"
      pieces={({ rules }) => ordered(rules.difficulties)}
      columns={() => [
        numberColumn(t('order'), ({ value }) => value.order),
        ...SCALES.map((key) =>
          percentColumn(
            t(`difficulty.${key}`),
            ({ value }: Piece<Schemas['Difficulty']>) => value[key],
          ),
        ),
      ]}
      field={() =>
        group<Schemas['Difficulty']>({
          name: line(t('admin:name')),
          order: order(),
          powerBp: scale('powerBp', 1, 1000),
          rewardBp: scale('rewardBp', 0, 1000),
          dropBp: scale('dropBp', 0, 10),
        })
      }
      put={(request) => write.PUT('/api/admin/content/difficulties/{id}', request)}
      remove={(request) => write.DELETE('/api/admin/content/difficulties/{id}', request)}
    />
  );
}
