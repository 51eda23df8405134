import { useTranslation } from 'react-i18next';
import { useStatus } from '@/api/queries';
import { dateTime } from '@/i18n/format';
import { Notice } from '@/ui';

export function EventBanner() {
  const { t } = useTranslation('app');
  const events = useStatus()?.events ?? [];
  if (events.length === 0) return null;
  return (
    <div role="status">
      <Notice tone="good">
        {events.map(({ id, name, endsAt }) => (
          <p key={id}>
            <b>{name}</b> {t('eventUntil', { at: dateTime(endsAt) })}
          </p>
        ))}
      </Notice>
    </div>
  );
}
