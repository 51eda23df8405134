import type { ReactNode } from 'react';
import type { Copy } from '@/api/types';
import { ComparedWithWorn } from '@/features/heroes/ComparedWithWorn';
import { ItemDetails } from '@/features/items/ItemDetails';
import { ItemIcon } from '@/features/items/ItemIcon';

/** The copy that comes off a bench. */
export function Outcome({
  headline,
  failed,
  item,
  children,
}: {
  headline: string;
  failed?: boolean;
  item: Copy;
  children?: ReactNode;
}) {
  return (
    <>
      <h3 className={failed ? 'bad' : 'good'}>{headline}</h3>
      <div className="ritual-prize" data-quality={item.effectiveQuality} data-failed={failed}>
        <ItemIcon item={item} size="large" />
      </div>
      <h4>{item.name}</h4>
      <ItemDetails item={item} bare />
      {children}
      <ComparedWithWorn copy={item} />
    </>
  );
}
