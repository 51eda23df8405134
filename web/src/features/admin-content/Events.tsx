import { useTranslation } from 'react-i18next';
import { Lines } from '@/features/admin/Lines';
import { wordValue } from '@/features/admin/publish/wordChanges';
import { column, dateColumn } from '@/features/admin/table';
import { fieldName } from '@/i18n/fields';
import { write } from '@/intent';
import { Collection, named } from './Collection';
import { toOverrides, valueAt } from './eventChanges';
import { eventForm, type GameEvent } from './eventForm';
import { periodColumn } from './periodColumn';
import type { Content } from './useContent';

const changesOf = ({ changes }: GameEvent, rules: Content['rules']) =>
  toOverrides(changes, rules).map(({ path, value }) => {
    const usual = valueAt(rules, path);
    const from = usual == null ? '' : `${wordValue(path, usual)} → `;
    return `${fieldName(path) ?? path}: ${from}${wordValue(path, value)}`;
  });

export function Events() {
  const { t } = useTranslation(['admin-content', 'admin']);
  return (
    <Collection<GameEvent>
      view="events"
      pieces={({ rules }) =>
        named(rules.events).sort((a, b) => Date.parse(b.value.endsAt) - Date.parse(a.value.endsAt))
      }
      columns={({ rules }) => [
        periodColumn(),
        dateColumn(t('startsAt'), ({ value }) => value.startsAt),
        dateColumn(t('endsAt'), ({ value }) => value.endsAt),
        column(
          t('admin:changes'),
          ({ value }) => changesOf(value, rules).join(' | '),
          ({ value }) => <Lines lines={changesOf(value, rules)} />,
        ),
      ]}
      field={eventForm}
      put={(request) => write.PUT('/api/admin/content/events/{id}', request)}
      remove={(request) => write.DELETE('/api/admin/content/events/{id}', request)}
    />
  );
}
