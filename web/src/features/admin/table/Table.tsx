import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDownload } from '@/api/queries';
import { Button, Empty } from '@/ui';
import type { Column } from './columns';
import { downloadCsv } from './download';

export interface TableProps<Row> {
  /** Names the table, and its file. */
  name: string;
  columns: readonly Column<Row>[];
  /** The `id` keeps an open dialog with its row when the list changes under it. */
  actions?: {
    id: (row: Row) => string | number;
    buttons: (row: Row, all: readonly Row[]) => ReactNode;
  };
  empty?: string;
}

/** Rows that can be exported. On a phone each becomes a card. */
export function Table<Row>({
  name,
  columns,
  actions,
  empty,
  rows,
  everyRow,
}: TableProps<Row> & { rows: readonly Row[]; everyRow?: () => Promise<Row[]> }) {
  const { t } = useTranslation('admin');
  const exporting = useDownload(async () => {
    const all = (await everyRow?.()) ?? rows;
    downloadCsv(name, [
      columns.map(({ title }) => title),
      ...all.map((row) => columns.map(({ value }) => value(row))),
    ]);
  });
  if (rows.length === 0) return <Empty>{empty ?? t('table.empty')}</Empty>;
  return (
    <div className="admin-table">
      <table className="table" aria-label={name}>
        <thead>
          <tr>
            {columns.map(({ title, numeric }) => (
              <th key={title} scope="col" data-numeric={numeric}>
                {title}
              </th>
            ))}
            {actions && (
              <th scope="col">
                <span className="visually-hidden">{t('table.actions')}</span>
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={actions?.id(row) ?? index}>
              {columns.map(({ title, numeric, value, show = value }) => (
                <td key={title} data-title={title} data-numeric={numeric}>
                  {show(row)}
                </td>
              ))}
              {actions && (
                <td className="admin-row-actions">
                  <div className="row end">{actions.buttons(row, rows)}</div>
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
      <Button
        variant="ghost"
        size="small"
        icon={Download}
        busy={exporting.isPending}
        onClick={() => exporting.mutate()}
      >
        {t('table.export')}
      </Button>
    </div>
  );
}
