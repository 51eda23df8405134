import { useSearchParams } from 'react-router';

/** A choice that lives in the address, so that Back and a reload find it as it was left. */
export function useAddressValue(name: string) {
  const [search, setSearch] = useSearchParams();
  const set = (value: string | number) => {
    // `search` is a render behind, and would undo another choice made since.
    const next = new URLSearchParams(location.search);
    if (value === '') next.delete(name);
    else next.set(name, String(value));
    setSearch(next, { replace: true, preventScrollReset: true });
  };
  return [search.get(name) ?? '', set] as const;
}

/** The same for one of a list. Whatever else the address holds gives the `usual` one. */
export function useAddressOption<Option extends string | number | boolean>(
  name: string,
  options: readonly Option[],
  usual: NoInfer<Option>,
) {
  const [value, set] = useAddressValue(name);
  const chosen = options.find((option) => String(option) === value) ?? usual;
  return [
    chosen,
    (option: Option | string) => set(option === usual ? '' : String(option)),
  ] as const;
}

export const useAddressFlag = (name: string) => useAddressOption(name, [true, false], false);
