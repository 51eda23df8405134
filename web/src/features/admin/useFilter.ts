import { useAddressValue } from '@/ui/useAddressValue';

/** A choice that is kept in the address, so that a reload, a link and Back all find it. */
export function useFilter<Value extends string | number | boolean>(
  key: string,
  values: readonly Value[],
  usual: NoInfer<Value>,
) {
  const [inAddress, set] = useAddressValue(key);
  const value = values.find((each) => String(each) === inAddress) ?? usual;
  return [value, (chosen: Value | string) => set(chosen === usual ? '' : String(chosen))] as const;
}

export const useFlag = (key: string) => useFilter<boolean>(key, [true, false], false);
