import { useEffect, useEffectEvent } from 'react';
import { TextField } from '@/ui';
import { orBlank } from '@/ui/schemas';
import { useAddressValue } from '@/ui/useAddressValue';
import { useDebounced } from '@/ui/useDebounced';
import { priceInput, priceSchema, typedPrice } from '../price/typing';
import { useBoxText } from './useBoxText';

interface PriceBoundProps {
  name: 'min' | 'max';
  label: string;
  value?: number;
  currency?: string;
}

/** One end of a range of prices. The address holds it as an integer, which any language reads alike. */
export function PriceBound({ name, label, value, currency }: PriceBoundProps) {
  const [, choose] = useAddressValue(name);
  const [text, setText] = useBoxText(value === undefined ? '' : typedPrice(value, currency));
  const { data, error } = orBlank(priceSchema(currency)).safeParse(useDebounced(text));
  const typed = data ?? undefined;
  const keep = useEffectEvent((bound?: number) => {
    if (bound !== value) choose(bound ?? '');
  });
  useEffect(() => keep(typed), [typed]);
  return (
    <TextField
      {...priceInput(label, currency)}
      value={text}
      onChange={({ target }) => setText(target.value)}
      error={error?.issues[0]}
    />
  );
}
