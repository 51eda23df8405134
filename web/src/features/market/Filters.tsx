import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { NavigationType, useLocation, useNavigationType } from 'react-router';
import { QUALITIES, TYPES, VOCATIONS } from '@/features/items/taxonomy';
import { SelectField, TextField } from '@/ui';
import { useAddressValue } from '@/ui/useAddressValue';
import { SORTS, useFilter } from './useFilter';

/** The address follows a keystroke too late to keep the caret, so the box holds its own text. */
function SearchBox() {
  const { t } = useTranslation();
  const [inAddress, choose] = useAddressValue('q');
  const { key } = useLocation();
  const hasArrived = useNavigationType() !== NavigationType.Replace;
  const [box, setBox] = useState({ key, text: inAddress });
  if (box.key !== key) setBox({ key, text: hasArrived ? inAddress : box.text });
  return (
    <TextField
      label={t('search')}
      type="search"
      value={box.text}
      onChange={({ target }) => {
        setBox({ key, text: target.value });
        choose(target.value);
      }}
    />
  );
}

interface FilterSelectProps {
  name: string;
  label: string;
  value?: string;
  options: { value: string; label: string }[];
}

function FilterSelect({ name, value = '', ...field }: FilterSelectProps) {
  const [, choose] = useAddressValue(name);
  return <SelectField {...field} value={value} onChange={({ target }) => choose(target.value)} />;
}

export function Filters({ heroes }: { heroes?: boolean }) {
  const { t } = useTranslation(['market', 'items', 'ui']);
  const filter = useFilter(heroes);
  const bind = (name: keyof typeof filter) => ({ name, value: filter[name] });
  const all = { value: '', label: t('ui:all') };
  return (
    <search className="panel filters">
      <SearchBox />
      {!heroes && (
        <>
          <FilterSelect
            label={t('items:qualityLabel')}
            {...bind('quality')}
            options={[
              all,
              ...QUALITIES.map((value) => ({ value, label: t(`items:quality.${value}`) })),
            ]}
          />
          <FilterSelect
            label={t('items:typeLabel')}
            {...bind('type')}
            options={[all, ...TYPES.map((value) => ({ value, label: t(`items:type.${value}`) }))]}
          />
        </>
      )}
      <FilterSelect
        label={t('items:vocationLabel')}
        {...bind('vocation')}
        options={[
          all,
          ...VOCATIONS.map((value) => ({ value, label: t(`items:vocation.${value}`) })),
        ]}
      />
      <FilterSelect
        label={t('ui:sort')}
        {...bind('sort')}
        options={SORTS.map((value) => ({ value, label: t(`sort.${value}`) }))}
      />
    </search>
  );
}
