import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { NavigationType, useLocation, useNavigationType } from 'react-router';
import { useUses } from '@/api/mechanics';
import { className, typeName } from '@/features/items/terms';
import { SelectField, TextField } from '@/ui';
import { useAddressValue } from '@/ui/useAddressValue';
import { SORTS, useFilter, useFilterValues } from './useFilter';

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
  if (field.options.length < 2) return null;
  return <SelectField {...field} value={value} onChange={({ target }) => choose(target.value)} />;
}

export function Filters({ heroes }: { heroes?: boolean }) {
  const { t } = useTranslation(['market', 'items', 'ui']);
  const filter = useFilter(heroes);
  const bind = (name: keyof typeof filter) => ({ name, value: filter[name] });
  const uses = useUses();
  const offered = useFilterValues(heroes);
  const options = <Value extends string>(
    values: readonly Value[],
    name: (value: Value) => string,
  ) => [
    { value: '', label: t('ui:all') },
    ...values.map((value) => ({ value, label: name(value) })),
  ];
  return (
    <search className="panel filters">
      <SearchBox />
      <FilterSelect
        label={t('items:qualityLabel')}
        {...bind('quality')}
        options={options(offered.quality, (quality) => t(`items:quality.${quality}`))}
      />
      <FilterSelect
        label={t('items:typeLabel')}
        {...bind('type')}
        options={options(offered.type, typeName)}
      />
      <FilterSelect
        label={t(uses('idle') ? 'items:vocationLabel' : 'items:classLabel')}
        {...bind('vocation')}
        options={options(offered.vocation, className)}
      />
      <FilterSelect
        label={t('ui:sort')}
        {...bind('sort')}
        options={SORTS.map((value) => ({ value, label: t(`sort.${value}`) }))}
      />
    </search>
  );
}
