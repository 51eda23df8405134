import { useSearchParams } from 'react-router';

/**
 * A filter or a dialog's subject, kept in the address so that Back finds it again and other screens
 * can link to it. For a dialog, `''` is none yet.
 */
export function useChoice(name: string) {
  const [search, setSearch] = useSearchParams();
  const choose = (value?: string) => {
    // `search` is a render behind when two choices are made in quick succession.
    const next = new URLSearchParams(location.search);
    if (value === undefined) next.delete(name);
    else next.set(name, value);
    setSearch(next, { replace: true, preventScrollReset: true });
  };
  return [search.get(name), choose] as const;
}
