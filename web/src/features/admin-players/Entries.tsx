import type { QueryKey } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { Reply } from '@/api/client';
import type { Schemas } from '@/api/types';
import {
  column,
  dateColumn,
  numberColumn,
  PagedTable,
  playerColumn,
  proseColumn,
} from '@/features/admin/table';
import { entryName } from '@/features/ledger/entryName';
import { lookUp } from '@/i18n';
import { Movements, movementsAsText } from './Movements';

type Entry = Schemas['LedgerEntry'];

interface EntriesProps<Page> {
  name: string;
  empty?: string;
  queryKey: QueryKey;
  load: (paging: { cursor?: string; limit?: number }) => Reply<Page>;
  rowsOf: (page: Page) => Entry[];
  /** For entries from more than one ledger. */
  showsPlayer?: boolean;
}

export function Entries<Page extends { nextCursor?: string | null }>({
  showsPlayer,
  ...table
}: EntriesProps<Page>) {
  const { t } = useTranslation(['admin-players', 'admin']);
  return (
    <PagedTable<Page, Entry>
      {...table}
      columns={[
        column(t('admin:what'), ({ kind, campAct }) => entryName(kind, campAct)),
        showsPlayer
          ? playerColumn(t('admin:player'), (entry) => entry.playerId)
          : numberColumn(t('sequence'), (entry) => entry.sequence),
        dateColumn(t('admin:when'), (entry) => entry.createdAt),
        column(t('admin:by'), ({ actor, keyName }) =>
          keyName
            ? t('admin:byKey', { name: keyName })
            : (lookUp(`actor.${actor}`, ['admin-players']) ?? actor),
        ),
        column(
          t('movements'),
          ({ movements }) => movementsAsText(movements),
          ({ movements }) => <Movements movements={movements} />,
        ),
        proseColumn(t('admin:form.reason'), (entry) => entry.reason),
      ]}
    />
  );
}
