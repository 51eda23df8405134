import { useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '@/api/client';
import { CATALOG_FRESH_MS, usePaged } from '@/api/queries';
import { ItemLine } from '@/features/items/ItemIcon';
import { ItemName } from '@/features/items/ItemName';
import { lookOfCatalogItem } from '@/features/items/look';
import { Button, Dialog, Empty, Paged, TextField } from '@/ui';
import { useDebounced } from '@/ui/useDebounced';

function Search({ onPick }: { onPick: (itemId: string) => void }) {
  const { t } = useTranslation(['market', 'ui']);
  const [typed, setTyped] = useState('');
  const q = useDebounced(typed.trim()) || undefined;
  const list = usePaged(
    ['catalog', 'tradable', q],
    (cursor) => api.GET('/api/catalog/items', { params: { query: { q, sort: 'name', cursor } } }),
    (page) => page.items.filter(({ kind, tradable }) => kind !== 'lootBox' && tradable !== false),
    { staleTime: CATALOG_FRESH_MS },
  );
  return (
    <>
      <TextField
        label={t('ui:search')}
        type="search"
        autoFocus
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <div className="market-picks">
        <Paged list={list} empty={<Empty>{t('item.noMatch')}</Empty>}>
          {(items) =>
            items.map((item) => (
              <button key={item.id} type="button" onClick={() => onPick(item.id)}>
                <ItemLine item={lookOfCatalogItem(item)} />
              </button>
            ))
          }
        </Paged>
      </div>
    </>
  );
}

interface ItemPickerProps {
  value?: string;
  onChange: (itemId: string) => void;
  /** Names the choice of no item, where that is one. It is given as `''`. */
  none?: string;
}

/** Any item that can be traded. A catalog can be too long for a list of options. */
export function ItemPicker({ value, onChange, none }: ItemPickerProps) {
  const { t } = useTranslation('market');
  const id = useId();
  const [isOpen, setOpen] = useState(false);
  const pick = (itemId: string) => {
    onChange(itemId);
    setOpen(false);
  };
  return (
    <div className="field">
      <label id={`${id}-label`} htmlFor={id}>
        {t('item.label')}
      </label>
      <button
        id={id}
        type="button"
        className="market-pick clip"
        aria-haspopup="dialog"
        aria-labelledby={`${id}-label ${id}-value`}
        onClick={() => setOpen(true)}
      >
        <span id={`${id}-value`}>
          {value ? <ItemName itemId={value} /> : (none ?? t('item.choose'))}
        </span>
      </button>
      {isOpen && (
        <Dialog title={t('item.choose')} onClose={() => setOpen(false)}>
          {none && value && <Button onClick={() => pick('')}>{none}</Button>}
          <Search onPick={pick} />
        </Dialog>
      )}
    </div>
  );
}
