import { useTranslation } from 'react-i18next';
import { useCatalogItem } from '@/features/items/queries';
import { Async, Dialog } from '@/ui';
import { useWatches } from './useWatches';
import { WatchForm } from './WatchForm';

interface WatchDialogProps {
  itemId: string;
  /** What a new watch's price begins in. Reais when left out. */
  currency?: string | null;
  onClose: () => void;
}

export function WatchDialog({ itemId, currency, onClose }: WatchDialogProps) {
  const { t } = useTranslation('watches');
  const item = useCatalogItem(itemId);
  const watch = useWatches().data?.find((each) => each.itemId === itemId);
  return (
    <Dialog title={item.data?.name ?? t('title')} onClose={onClose}>
      <Async query={item}>
        {(item) => <WatchForm item={item} initial={watch ?? { currency }} onSaved={onClose} />}
      </Async>
    </Dialog>
  );
}
