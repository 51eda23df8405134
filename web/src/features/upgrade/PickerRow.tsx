import { ItemLine } from '@/features/items/ItemIcon';
import type { Look } from '@/features/items/look';
import { shortName } from '@/features/items/shortName';
import { money } from '@/i18n/format';

export const ROW_HEIGHT = 70;

export function PickerRow({
  item,
  valueCents,
  chosen,
  onPick,
}: {
  item: Look;
  valueCents: number;
  chosen: boolean;
  onPick: () => void;
}) {
  return (
    <button
      type="button"
      className="picker-row"
      title={item.name}
      aria-pressed={chosen}
      onClick={onPick}
    >
      <ItemLine item={{ ...item, name: shortName(item.name) }} />
      <span className="price">{money(valueCents)}</span>
    </button>
  );
}
