import { useTranslation } from 'react-i18next';
import { usePlayerId } from '@/api/session';
import { Panel } from '@/ui';
import { useAddressValue } from '@/ui/useAddressValue';
import { ItemPicker } from '../item/ItemPicker';
import { MyBuyOrders } from './MyBuyOrders';
import { Wanted } from './Wanted';

export function BuyOrders() {
  const { t } = useTranslation(['market', 'ui']);
  const playerId = usePlayerId();
  const [itemId, setItemId] = useAddressValue('item');
  return (
    <div className="columns">
      <Panel title={t('buyOrders.wanted')}>
        <ItemPicker value={itemId} none={t('ui:all')} onChange={setItemId} />
        <Wanted itemId={itemId || undefined} />
      </Panel>
      {playerId && <MyBuyOrders />}
    </div>
  );
}
