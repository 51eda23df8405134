import type { Copy, Quality } from '@/api/types';
import { tradableUnits } from '@/features/items/bound';
import { useInventory } from '@/features/items/queries';
import { QUALITIES } from '@/features/items/taxonomy';
import { Async } from '@/ui';
import { AccountLink } from '../AccountLink';
import { useIsLinked } from '../useAccountLink';
import { FillWithCopy } from './FillWithCopy';
import { FillWithUnits } from './FillWithUnits';
import { OrderLine } from './OrderLine';
import type { FillProps } from './useFill';

const meets = ({ quality, tradable, locked }: Copy, least: Quality) =>
  tradable && !locked && QUALITIES.indexOf(quality) >= QUALITIES.indexOf(least);

export function Fill(props: FillProps) {
  const inventory = useInventory();
  const isLinked = useIsLinked();
  const { itemId, minQuality, unitPriceGold } = props.order;
  if (unitPriceGold == null && !isLinked) return <AccountLink />;
  const isWanted = (goods: { itemId: string }) => goods.itemId === itemId;
  return (
    <>
      <div className="row">
        <OrderLine order={props.order} />
      </div>
      <Async query={inventory}>
        {({ bag, pouch }) =>
          minQuality ? (
            <FillWithCopy
              {...props}
              copies={bag.filter((copy) => isWanted(copy) && meets(copy, minQuality))}
            />
          ) : (
            <FillWithUnits {...props} owned={pouch.filter(isWanted).map(tradableUnits)[0] ?? 0} />
          )
        }
      </Async>
    </>
  );
}
