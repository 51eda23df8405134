import { useEffect, useState } from 'react';
import { useAddressValue } from '@/ui/useAddressValue';
import { useDebounced } from '@/ui/useDebounced';

/** A search box whose text is in the address, so that going back finds the same results. */
export function useSearch() {
  const [inAddress, setInAddress] = useAddressValue('q');
  const [value, setValue] = useState(inAddress);
  const q = useDebounced(value.trim());
  useEffect(() => {
    if (q !== inAddress) setInAddress(q);
  }, [q, inAddress, setInAddress]);
  const onChange = (event: { target: { value: string } }) => setValue(event.target.value);
  return { q, input: { type: 'search', autoComplete: 'off', value, onChange } };
}
