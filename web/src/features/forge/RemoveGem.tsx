import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Copy } from '@/api/types';
import { Amount } from '@/features/items/Amount';
import { ItemGrid } from '@/features/items/ItemGrid';
import { ItemName } from '@/features/items/ItemName';
import { artOf } from '@/features/items/look';
import { useCatalogItem } from '@/features/items/queries';
import { money } from '@/i18n/format';
import { useIntent, write } from '@/intent';
import { Button, Confirm, Empty, Panel } from '@/ui';
import { Art } from '@/ui/art/Art';
import { Altar } from './Altar';
import { useSelection, type BenchProps } from './bench';
import { Outcome } from './Outcome';
import { Ritual } from './Ritual';

interface Removal {
  copy: Copy;
  socket: number;
  recover: boolean;
}

function GemLoss({ itemId }: { itemId: string }) {
  const { t } = useTranslation('forge');
  const gem = useCatalogItem(itemId).data;
  return gem
    ? t('removeGem.destroyNamed', { name: gem.name, worth: money(gem.valueCents) })
    : t('removeGem.destroyText');
}

export function RemoveGem({ inventory, rules }: BenchProps) {
  const { t } = useTranslation('forge');
  const offered = inventory.bag.filter((copy) => !copy.locked && copy.gems.length > 0);
  const {
    chosen: [copy],
    has,
    set,
  } = useSelection(offered);
  const [destroying, setDestroying] = useState<Removal>();
  const remove = useIntent(
    ({ copy, ...removal }: Removal) =>
      write.POST('/api/crafting/gems/remove', { body: { inventoryItemId: copy.id, ...removal } }),
    { suspense: true },
  );
  return (
    <div className="columns">
      <Panel title={t('removeGem.equipment')}>
        {offered.length === 0 ? (
          <Empty art="sapphire">{t('removeGem.empty')}</Empty>
        ) : (
          <ItemGrid items={offered} isSelected={has} onPick={(picked) => set([picked])} />
        )}
      </Panel>
      <Panel title={t('removeGem.title')}>
        <p className="muted">{t('removeGem.text')}</p>
        <Altar columns={1} items={[copy]} />
        <ul className="list">
          {copy?.gems.map((itemId, socket) => (
            <li key={socket}>
              <Art name={artOf({ itemId, kind: 'gemstone' })} />
              <b>
                <ItemName itemId={itemId} />
              </b>
              <span className="row push">
                <Button
                  size="small"
                  disabled={remove.isPending}
                  onClick={() => remove.start({ copy, socket, recover: true })}
                >
                  {t('removeGem.recover')}{' '}
                  <Amount currency="diamonds" value={rules.crafting.gemRecoveryDiamonds} />
                </Button>
                <Button
                  size="small"
                  variant="danger"
                  disabled={remove.isPending}
                  onClick={() => setDestroying({ copy, socket, recover: false })}
                >
                  {t('removeGem.destroy')}
                </Button>
              </span>
            </li>
          ))}
        </ul>
      </Panel>
      {destroying && (
        <Confirm
          title={t('removeGem.destroyTitle')}
          action={t('removeGem.destroy')}
          danger
          onConfirm={() => remove.start(destroying)}
          onClose={() => setDestroying(undefined)}
        >
          <GemLoss itemId={destroying.copy.gems[destroying.socket] ?? ''} />
        </Confirm>
      )}
      {remove.isSuccess && (
        <Ritual title={t('removeGem.title')} inputs={[remove.input.copy]} intent={remove}>
          <Outcome
            headline={t(remove.input.recover ? 'removeGem.recovered' : 'removeGem.destroyed')}
            item={remove.data.item}
          />
        </Ritual>
      )}
    </div>
  );
}
