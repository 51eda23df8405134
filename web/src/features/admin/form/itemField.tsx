import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useId, useState, type Ref } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { api, unwrap } from '@/api/client';
import { ItemLine } from '@/features/items/ItemIcon';
import { ItemName } from '@/features/items/ItemName';
import { lookOfCatalogItem } from '@/features/items/look';
import { money } from '@/i18n/format';
import { Async, Button, Dialog, Empty, TextField } from '@/ui';
import { useDebounced } from '@/ui/useDebounced';
import { useTyped } from './controls';
import type { Field } from './field';

function Search({ onPick }: { onPick: (id: string) => void }) {
  const { t } = useTranslation(['admin', 'ui']);
  const [typed, setTyped] = useState('');
  const q = useDebounced(typed.trim());
  const found = useQuery({
    queryKey: ['admin', 'pick', q],
    queryFn: () => unwrap(api.GET('/api/catalog/items', { params: { query: { q } } })),
    placeholderData: keepPreviousData,
  });
  return (
    <>
      <TextField
        label={t('ui:search')}
        type="search"
        autoFocus
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <Async query={found}>
        {({ items }) => (
          <div className="admin-picks">
            {items.length === 0 && <Empty>{t('form.noItem')}</Empty>}
            {items.map((item) => (
              <button key={item.id} type="button" onClick={() => onPick(item.id)}>
                <ItemLine item={lookOfCatalogItem(item)} />
                <span className="price">{money(item.valueCents)}</span>
              </button>
            ))}
          </div>
        )}
      </Async>
    </>
  );
}

interface PickerProps {
  label: string;
  /** An item's id, or nothing. */
  value: string;
  onChange: (itemId: string) => void;
  /** Names the choice of nothing, where that is one. */
  none?: string;
  error?: unknown;
  ref?: Ref<HTMLButtonElement>;
}

export function ItemPicker({ label, value, onChange, none, error, ref }: PickerProps) {
  const { t } = useTranslation('admin');
  const id = useId();
  const [open, setOpen] = useState(false);
  const pick = (itemId: string) => {
    onChange(itemId);
    setOpen(false);
  };
  return (
    <div className="field">
      <label id={`${id}-label`} htmlFor={id}>
        {label}
      </label>
      <button
        id={id}
        ref={ref}
        type="button"
        className="admin-pick clip"
        aria-haspopup="dialog"
        aria-labelledby={`${id}-label ${id}-value`}
        onClick={() => setOpen(true)}
      >
        <span id={`${id}-value`}>
          {value ? <ItemName itemId={value} /> : (none ?? t('form.chooseItem'))}
        </span>
      </button>
      {Boolean(error) && (
        <small className="bad" role="alert">
          {t('invalid.choice')}
        </small>
      )}
      {open && (
        <Dialog title={t('form.chooseItem')} onClose={() => setOpen(false)}>
          {none && value && <Button onClick={() => pick('')}>{none}</Button>}
          <Search onPick={pick} />
        </Dialog>
      )}
    </div>
  );
}

function ItemControl({ name, label }: { name: string; label: string }) {
  return <ItemPicker label={label} {...useTyped(name)} />;
}

/** Any item of the catalog, which is too long for a list of options. */
export const catalogItem = (label: string): Field<string> => ({
  schema: z.string().min(1),
  draft: (value) => value ?? '',
  render: (name) => <ItemControl {...{ name, label }} />,
});
