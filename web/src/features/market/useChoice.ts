import { useSearchParams } from 'react-router';

/** A dialog's subject, kept in the address so that other screens can link to it. `''` is none yet. */
export function useChoice(name: string) {
  const [search, setSearch] = useSearchParams();
  const choose = (value?: string) => {
    const next = new URLSearchParams(search);
    if (value === undefined) next.delete(name);
    else next.set(name, value);
    setSearch(next, { replace: true, preventScrollReset: true });
  };
  return [search.get(name), choose] as const;
}
