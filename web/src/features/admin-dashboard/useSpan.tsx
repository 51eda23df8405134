import { useTranslation } from 'react-i18next';
import { Segmented } from '@/ui';
import { useAddressOption } from '@/ui/useAddressValue';

const SPANS = [7, 30, 90, 365];

/** A number of days up to today, which is kept in the address, and the control that chooses it. */
export function useSpan() {
  const { t } = useTranslation('admin-dashboard');
  const [days, setDays] = useAddressOption('days', SPANS, 30);
  const options = SPANS.map((value) => ({ value, label: t('days', { days: value }) }));
  const picker = <Segmented label={t('span')} value={days} options={options} onChange={setDays} />;
  return { days, picker };
}
