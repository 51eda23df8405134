import { ShieldCheck } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Badge } from '@/ui';

/** Anyone can take any name, so only this says that staff wrote a message. */
export function StaffMark() {
  const { t } = useTranslation('inbox');
  return (
    <Badge tone="good">
      <ShieldCheck size={14} aria-hidden />
      {t('staff')}
    </Badge>
  );
}
