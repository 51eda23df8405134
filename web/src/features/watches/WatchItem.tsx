import { Bell, BellRing } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '@/ui';
import { useWatches } from './useWatches';
import { WatchDialog } from './WatchDialog';

interface WatchItemProps {
  itemId: string;
  /** What a new watch's price begins in. Reais when left out. */
  currency?: string | null;
  size?: 'small';
}

/** Adds an item to the watch list, or changes its watch. Nothing, for a visitor or a hero. */
export function WatchItem({ itemId, currency, size }: WatchItemProps) {
  const { t } = useTranslation('watches');
  const [isEditing, setEditing] = useState(false);
  const watches = useWatches().data;
  if (!watches || itemId.startsWith('hero:')) return null;
  const isWatched = watches.some((each) => each.itemId === itemId);
  return (
    <>
      <Button size={size} icon={isWatched ? BellRing : Bell} onClick={() => setEditing(true)}>
        {t(isWatched ? 'change' : 'watch')}
      </Button>
      {isEditing && (
        <WatchDialog itemId={itemId} currency={currency} onClose={() => setEditing(false)} />
      )}
    </>
  );
}
