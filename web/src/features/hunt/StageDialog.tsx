import { Swords } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Schemas } from '@/api/types';
import { ItemIcon } from '@/features/items/ItemIcon';
import { lookOfCatalogItem } from '@/features/items/look';
import { useCatalogItem } from '@/features/items/queries';
import { compact } from '@/i18n/format';
import { Badge, Button, Dialog, Notice } from '@/ui';
import { Sprite } from '@/ui/art/Sprite';
import { monsterArt } from './art/monsters';
import { Backdrop } from './Backdrop';
import { useQuote, useStartHunt } from './queries';
import { Rates } from './Rates';

interface StageDialogProps {
  atlas: Schemas['Stages'];
  stage: Schemas['ListedStage'];
  difficulty: Schemas['ListedDifficulty'];
  state: 'hunting' | 'cleared' | 'open' | 'locked';
  present: Schemas['HuntStatus']['hunt'];
  onClose: () => void;
}

export function StageDialog({
  atlas,
  stage,
  difficulty,
  state,
  present,
  onClose,
}: StageDialogProps) {
  const { t } = useTranslation('hunt');
  const monsterIds = [
    ...new Set([...stage.waves.flatMap(({ front, back = [] }) => [...front, ...back]), stage.boss]),
  ];
  const dropIds = Object.keys({ ...stage.drops, ...stage.bossDrops }).flatMap(
    (table) => atlas.dropTables[table]?.items.map(({ itemId }) => itemId) ?? [],
  );
  const scaled = (amount = 0) => compact(Math.round((amount * difficulty.powerBp) / 10_000));
  return (
    <Dialog title={`${stage.name} · ${difficulty.name}`} size="wide" onClose={onClose}>
      <div className="hunt-bestiary">
        <Backdrop stageId={stage.id} />
        <ul>
          {monsterIds.map((id) => {
            const monster = atlas.monsters[id];
            return (
              <li key={id}>
                {id === stage.boss && <Badge tone="warn">{t('boss')}</Badge>}
                <Sprite {...monsterArt(id)} />
                <span className="hunt-tag">
                  <b>{monster?.name ?? id}</b>
                  <br />
                  {t('monsterHealth', { amount: scaled(monster?.health) })}
                  <br />
                  {t('monsterAttack', { amount: scaled(monster?.attack) })}
                </span>
              </li>
            );
          })}
        </ul>
      </div>
      <h3>{t('mayDrop')}</h3>
      <ul className="row">
        {[...new Set(dropIds)].map((itemId) => (
          <Drop key={itemId} itemId={itemId} />
        ))}
      </ul>
      {state === 'locked' && <Notice tone="warn">{t('stageLocked')}</Notice>}
      {state === 'hunting' && <Notice tone="good">{t('huntingHere')}</Notice>}
      {(state === 'open' || state === 'cleared') && (
        <HuntHere
          stageId={stage.id}
          difficulty={difficulty.id}
          present={present}
          onStarted={onClose}
        />
      )}
    </Dialog>
  );
}

interface HuntHereProps {
  stageId: string;
  difficulty: string;
  present: StageDialogProps['present'];
  onStarted: () => void;
}

function HuntHere({ present, onStarted, ...where }: HuntHereProps) {
  const { t } = useTranslation('hunt');
  const quote = useQuote(where);
  const start = useStartHunt(() => {
    onStarted();
    scrollTo({ top: 0 });
  });
  return (
    <>
      <Rates present={present} quote={quote} />
      <Button
        variant="primary"
        size="large"
        icon={Swords}
        disabled={!quote.data}
        busy={start.isPending}
        onClick={() => start.start(where)}
      >
        {t('huntHere')}
      </Button>
    </>
  );
}

function Drop({ itemId }: { itemId: string }) {
  const item = useCatalogItem(itemId).data;
  const look = item ? lookOfCatalogItem(item) : { itemId, name: itemId };
  return (
    <li title={look.name}>
      <ItemIcon item={look} size="small" />
      <span className="visually-hidden">{look.name}</span>
    </li>
  );
}
