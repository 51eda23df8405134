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

/** The same for one of a list. Whatever else the address holds gives the first. */
export function useAddressOption<Option extends string | number>(
  name: string,
  options: readonly [Option, ...Option[]],
) {
  const [value, set] = useAddressValue(name);
  const chosen = options.find((option) => String(option) === value) ?? options[0];
  return [chosen, (option: Option) => set(option === options[0] ? '' : option)] as const;
}
