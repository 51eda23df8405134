import './worn.css';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Copy, Schemas } from '@/api/types';
import { ItemDetails } from '@/features/items/ItemDetails';
import { ItemGrid } from '@/features/items/ItemGrid';
import { useInventory } from '@/features/items/queries';
import { StatChanges } from '@/features/items/StatChanges';
import { useIntent, write } from '@/intent';
import { Async, Button, ButtonLink, Dialog, Empty, FormError } from '@/ui';
import { fits, type Slot } from './slots';

interface SlotDialogProps {
  hero: Schemas['Hero'];
  slot: Slot;
  onClose: () => void;
}

export function SlotDialog({ hero, slot, onClose }: SlotDialogProps) {
  const { t } = useTranslation('heroes');
  const [chosenId, setChosenId] = useState<string>();
  const worn = hero.gear[slot];
  const params = { path: { id: hero.id } };
  const options = { onSuccess: onClose, inlineError: true };
  const equip = useIntent(
    ({ id }: Copy) =>
      write.POST('/api/heroes/{id}/equip', { params, body: { inventoryItemId: id, slot } }),
    options,
  );
  const unequip = useIntent(
    () => write.POST('/api/heroes/{id}/unequip', { params, body: { slot } }),
    options,
  );
  return (
    <Dialog title={`${t(`slot.${slot}`)} · ${hero.name}`} size={worn && 'wide'} onClose={onClose}>
      <FormError error={equip.error ?? unequip.error} />
      <div className="hero-compare">
        {worn && (
          <section>
            <h3>{t('worn', { name: worn.name })}</h3>
            <ItemDetails item={worn} />
            <Button busy={unequip.isPending} onClick={() => unequip.start()}>
              {t('unequip')}
            </Button>
          </section>
        )}
        <section>
          <Async query={useInventory('quality')}>
            {({ bag }) => {
              const offered = bag.filter((copy) => fits(copy, slot, hero));
              const chosen = offered.find(({ id }) => id === chosenId) ?? offered[0];
              if (!chosen)
                return (
                  <Empty action={<ButtonLink to="/boxes">{t('toChests')}</ButtonLink>}>
                    {t('nothingFits')}
                  </Empty>
                );
              return (
                <>
                  <h3>{chosen.name}</h3>
                  <ItemDetails item={chosen} />
                  {worn && (
                    <div className="hero-changes">
                      {t('compare.insteadOf', { hero: hero.name, worn: worn.name })}
                      <StatChanges next={chosen} worn={worn} />
                    </div>
                  )}
                  {offered.length > 1 && (
                    <ItemGrid
                      items={offered}
                      isSelected={(copy) => copy === chosen}
                      onPick={({ id }) => setChosenId(id)}
                    />
                  )}
                  <Button
                    variant="primary"
                    busy={equip.isPending}
                    onClick={() => equip.start(chosen)}
                  >
                    {t('equip')}
                  </Button>
                </>
              );
            }}
          </Async>
        </section>
      </div>
    </Dialog>
  );
}
