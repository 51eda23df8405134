import { useTranslation } from 'react-i18next';
import { SelectField } from '@/ui';
import { useAddressValue } from '@/ui/useAddressValue';

interface FilterSelectProps<Value> {
  /** Its name in the address. */
  name: string;
  label: string;
  value?: Value;
  values: readonly Value[];
  nameOf: (value: Value) => string;
  /** There is no choice of "all". */
  required?: boolean;
}

export function FilterSelect<Value extends string>(props: FilterSelectProps<Value>) {
  const { t } = useTranslation();
  const { name, label, value = '', values, nameOf, required } = props;
  const [, choose] = useAddressValue(name);
  if (values.length === 0) return null;
  const options = values.map((value) => ({ value, label: nameOf(value) }));
  return (
    <SelectField
      label={label}
      value={value}
      options={required ? options : [{ value: '', label: t('all') }, ...options]}
      onChange={({ target }) => choose(target.value)}
    />
  );
}
