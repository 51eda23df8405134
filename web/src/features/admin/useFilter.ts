import { useCallback } from 'react';
import { useSearchParams } from 'react-router';

/** One parameter of the address, which leaves the others as they are. Empty takes it out. */
export function useParameter(key: string) {
  const [params, setParams] = useSearchParams();
  const set = useCallback(
    (value: string) => {
      // The router's own copy lags a render behind a change made just before.
      const next = new URLSearchParams(location.search);
      if (value) next.set(key, value);
      else next.delete(key);
      setParams(next, { replace: true, preventScrollReset: true });
    },
    [key, setParams],
  );
  return [params.get(key) ?? '', set] as const;
}

/** A choice that is kept in the address, so that a reload, a link and Back all find it. */
export function useFilter<Value extends string | number | boolean>(
  key: string,
  values: readonly Value[],
  usual: NoInfer<Value>,
) {
  const [inAddress, set] = useParameter(key);
  const value = values.find((each) => String(each) === inAddress) ?? usual;
  return [value, (chosen: Value | string) => set(chosen === usual ? '' : String(chosen))] as const;
}

export const useFlag = (key: string) => useFilter<boolean>(key, [true, false], false);
