import { useTranslation } from 'react-i18next';
import { ItemGrid } from '@/features/items/ItemGrid';
import { useInventory, useRules } from '@/features/items/queries';
import { useTradableCurrencies } from '@/features/market/useTradableCurrencies';
import { Async, Dialog, Empty, Loading, Notice } from '@/ui';
import { useIsPaused } from './queries';
import { StartForm } from './StartForm';

interface StartDialogProps {
  chosenId: string;
  onChoose: (copyId: string) => void;
  onClose: () => void;
}

function Steps({ chosenId, onChoose, onClose }: StartDialogProps) {
  const { t } = useTranslation('auctions');
  const inventory = useInventory('quality');
  const currencies = useTradableCurrencies();
  // The form begins with the first currency, which only the rules can tell.
  if (useRules().isPending) return <Loading />;
  return (
    <Async query={inventory}>
      {({ bag }) => {
        const offered = bag.filter(({ locked, tradable }) => tradable && !locked);
        const chosen = offered.find(({ id }) => id === chosenId);
        if (chosen)
          return (
            <StartForm
              copy={chosen}
              currencies={currencies}
              onBack={() => onChoose('')}
              onStarted={onClose}
            />
          );
        if (offered.length === 0) return <Empty>{t('start.empty')}</Empty>;
        return <ItemGrid items={offered} onPick={({ id }) => onChoose(id)} />;
      }}
    </Async>
  );
}

export function StartDialog(props: StartDialogProps) {
  const { t } = useTranslation('auctions');
  return (
    <Dialog title={t('start.title')} size="wide" onClose={props.onClose}>
      {useIsPaused() ? <Notice tone="warn">{t('paused')}</Notice> : <Steps {...props} />}
    </Dialog>
  );
}
