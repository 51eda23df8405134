import { ArrowLeftRight, ChevronsUp, Gavel, Lock, LockOpen, PackageOpen, Tag } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useUses } from '@/api/mechanics';
import type { Copy, Schemas } from '@/api/types';
import { ComparedWithWorn } from '@/features/heroes/ComparedWithWorn';
import { tradableUnits } from '@/features/items/bound';
import { ItemDetails } from '@/features/items/ItemDetails';
import { useIntent, write } from '@/intent';
import { Button, ButtonLink, Dialog } from '@/ui';
import { reportMoves } from './reportMoves';

interface ItemDialogProps {
  inventory: Schemas['Inventory'];
  /** Looked up on each render, so that the dialog follows a lock. A stack has no `id`. */
  opened: { id?: string; itemId: string };
  /** The stash tab in view. */
  tab: number;
  onClose: () => void;
}

export function ItemDialog({
  inventory: { bag, stash, pouch },
  opened,
  tab,
  onClose,
}: ItemDialogProps) {
  const { t } = useTranslation('inventory');
  const copy = [...bag, ...stash.flatMap(({ items }) => items)].find(({ id }) => id === opened.id);
  const uses = useUses();
  const item = opened.id ? copy : pouch.find(({ itemId }) => itemId === opened.itemId);
  if (!item) return null;
  const inBag = copy !== undefined && bag.includes(copy);
  const canTrade = tradableUnits(item) > 0;
  const canSell = canTrade && (copy ? inBag && !copy.locked : item.kind !== 'lootBox');
  return (
    <Dialog title={item.name} onClose={onClose}>
      <ItemDetails item={item} />
      {copy && <ComparedWithWorn copy={copy} />}
      {copy?.locked && <p className="muted small">{t('lockedText')}</p>}
      <div className="fields">
        {copy && (
          <CopyActions
            copy={copy}
            inBag={inBag}
            tab={tab}
            hasTabs={stash.length > 1}
            onMoved={onClose}
          />
        )}
        {copy && canSell && uses('upgrade') && (
          <ButtonLink to={`/upgrade?stake=${copy.id}`} icon={ChevronsUp}>
            {t('upgrade')}
          </ButtonLink>
        )}
        {item.kind === 'lootBox' && uses('idle') && (
          <ButtonLink to="/boxes" variant="primary" icon={PackageOpen}>
            {t('open')}
          </ButtonLink>
        )}
        {canSell && uses('market') && (
          <ButtonLink
            to={`/market/listings?sell=${encodeURIComponent(opened.id ?? opened.itemId)}`}
            icon={Tag}
          >
            {t('sell')}
          </ButtonLink>
        )}
        {copy && canSell && uses('auctions') && (
          <ButtonLink to={`/market/auctions?start=${copy.id}`} icon={Gavel}>
            {t('auction')}
          </ButtonLink>
        )}
      </div>
    </Dialog>
  );
}

function CopyActions({
  copy,
  inBag,
  tab,
  hasTabs,
  onMoved,
}: {
  copy: Copy;
  inBag: boolean;
  tab: number;
  hasTabs: boolean;
  onMoved: () => void;
}) {
  const { t } = useTranslation('inventory');
  const body = { inventoryItemIds: [copy.id] };
  const toggleLock = useIntent(() =>
    write.POST(copy.locked ? '/api/inventory/unlock' : '/api/inventory/lock', { body }),
  );
  const move = useIntent(
    () =>
      write.POST('/api/inventory/move', {
        body: inBag ? { ...body, to: 'stash', tab } : { ...body, to: 'bag' },
      }),
    { done: reportMoves, onSuccess: onMoved },
  );
  return (
    <>
      <Button
        icon={copy.locked ? LockOpen : Lock}
        busy={toggleLock.isPending}
        onClick={() => toggleLock.start()}
      >
        {t(copy.locked ? 'unlock' : 'lock')}
      </Button>
      <Button
        icon={ArrowLeftRight}
        disabled={inBag && copy.locked}
        busy={move.isPending}
        onClick={() => move.start()}
      >
        {inBag ? t(hasTabs ? 'toTab' : 'toStash', { tab }) : t('toBag')}
      </Button>
    </>
  );
}
