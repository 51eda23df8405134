import './auctions.css';
import { Gavel } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { usePlayerId } from '@/api/session';
import { ItemPicker } from '@/features/market/item/ItemPicker';
import { useChoice } from '@/features/market/useChoice';
import { Button, Panel, Segmented } from '@/ui';
import { useAddressOption, useAddressValue } from '@/ui/useAddressValue';
import { AuctionDialog } from './AuctionDialog';
import { AuctionList } from './AuctionList';
import { useIsPaused, useMyAuctions, useOpenAuctions } from './queries';
import { StartDialog } from './StartDialog';

const VIEWS = ['open', 'bidder', 'seller'] as const;

interface ViewProps {
  onOpen: (auctionId: string) => void;
}

function OpenAuctions({ onOpen }: ViewProps) {
  const { t } = useTranslation(['auctions', 'ui']);
  const [itemId, setItemId] = useAddressValue('item');
  const list = useOpenAuctions(itemId || undefined);
  return (
    <>
      <ItemPicker value={itemId} onChange={setItemId} none={t('ui:all')} />
      <AuctionList list={list} empty={t(itemId ? 'none.ofItem' : 'none.open')} onOpen={onOpen} />
    </>
  );
}

function MyAuctions({ role, onOpen }: ViewProps & { role: 'bidder' | 'seller' }) {
  const { t } = useTranslation('auctions');
  const list = useMyAuctions(role, { polls: true });
  return <AuctionList list={list} empty={t(`none.${role}`)} onOpen={onOpen} />;
}

export function Auctions() {
  const { t } = useTranslation('auctions');
  const isPlayer = usePlayerId() !== undefined;
  const isPaused = useIsPaused();
  const [view, setView] = useAddressOption('view', isPlayer ? VIEWS : [], 'open');
  const [openedId, open] = useChoice('auction');
  const [starting, start] = useChoice('start');
  return (
    <Panel
      title={t('title')}
      actions={
        isPlayer && (
          <Button variant="primary" icon={Gavel} disabled={isPaused} onClick={() => start('')}>
            {t('start.title')}
          </Button>
        )
      }
    >
      {isPlayer && (
        <Segmented
          label={t('show')}
          value={view}
          onChange={setView}
          options={VIEWS.map((value) => ({ value, label: t(`view.${value}`) }))}
        />
      )}
      {view === 'open' ? <OpenAuctions onOpen={open} /> : <MyAuctions role={view} onOpen={open} />}
      {openedId && <AuctionDialog key={openedId} id={openedId} onClose={() => open()} />}
      {isPlayer && starting !== null && (
        <StartDialog chosenId={starting} onChoose={start} onClose={() => start()} />
      )}
    </Panel>
  );
}
