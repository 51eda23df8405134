import { Check, Lock, Swords } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Schemas } from '@/api/types';
import { number } from '@/i18n/format';
import { Meter, Notice, Panel, Segmented } from '@/ui';
import { Sprite } from '@/ui/art/Sprite';
import { useAddressValue } from '@/ui/useAddressValue';
import { monsterArt } from './art/monsters';
import { Backdrop } from './Backdrop';
import type { Status } from './queries';
import { StageDialog } from './StageDialog';

const ICONS = { hunting: Swords, cleared: Check, open: undefined, locked: Lock };

interface StageMapProps {
  atlas: Schemas['Stages'];
  status: Status;
  usualDifficulty: Schemas['ListedDifficulty'];
}

export function StageMap({ atlas, status, usualDifficulty }: StageMapProps) {
  const { t } = useTranslation('hunt');
  const [chosenId, setChosenId] = useAddressValue('difficulty');
  const [opened, setOpened] = useState<Schemas['ListedStage']>();
  const { stages, difficulties } = atlas;
  const difficulty = difficulties.find(({ id }) => id === chosenId) ?? usualDifficulty;
  const open = status.openStages[difficulty.id] ?? [];
  const cleared = status.cleared[difficulty.id] ?? 0;
  const stateOf = (stage: Schemas['ListedStage']) => {
    if (status.hunt?.stageId === stage.id && status.hunt.difficulty === difficulty.id)
      return 'hunting';
    if (!open.includes(stage.id)) return 'locked';
    return stages.indexOf(stage) < cleared ? 'cleared' : 'open';
  };
  return (
    <Panel
      title={t('stages')}
      note={t('progress', { cleared, stages: stages.length })}
      actions={
        <Segmented
          label={t('difficulty')}
          value={difficulty.id}
          onChange={setChosenId}
          options={difficulties.map(({ id, name }) => ({
            value: id,
            label: (
              <span className="hunt-difficulty">
                {!status.openStages[id]?.length && (
                  <Lock role="img" aria-label={t('state.locked')} />
                )}
                {name}
              </span>
            ),
          }))}
        />
      }
    >
      <Meter value={cleared / stages.length} />
      {open.length === 0 && <Notice>{t('difficultyLocked')}</Notice>}
      {difficulty !== difficulties[0] && (
        <p className="muted small">
          {t('scaling', {
            power: number(difficulty.powerBp / 10_000),
            reward: number(difficulty.rewardBp / 10_000),
            drops: number(difficulty.dropBp / 10_000),
          })}
        </p>
      )}
      <ol className="hunt-stages">
        {stages.map((stage, index) => {
          const state = stateOf(stage);
          const Icon = ICONS[state];
          return (
            <li key={stage.id}>
              <button
                type="button"
                className="hunt-stage"
                data-state={state}
                onClick={() => setOpened(stage)}
              >
                <span className="hunt-vista">
                  <Backdrop stageId={stage.id} />
                  <Sprite {...monsterArt(stage.boss)} />
                </span>
                <b>
                  {index + 1}. {stage.name}
                </b>
                <small>
                  {Icon && <Icon aria-hidden />}
                  {t(`state.${state}`)}
                </small>
              </button>
            </li>
          );
        })}
      </ol>
      {opened && (
        <StageDialog
          {...{ atlas, difficulty }}
          stage={opened}
          present={status.hunt}
          state={stateOf(opened)}
          onClose={() => setOpened(undefined)}
        />
      )}
    </Panel>
  );
}
