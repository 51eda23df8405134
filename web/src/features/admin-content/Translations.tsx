import { Plus } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { IN_ROW } from '@/features/admin/DialogButton';
import { fixed, group, line, optional } from '@/features/admin/form';
import type { Publishing } from '@/features/admin/publish/Preview';
import { Edit } from '@/features/admin/publish/Publish';
import { column, Table } from '@/features/admin/table';
import { useSearch } from '@/features/admin/useSearch';
import { write } from '@/intent';
import { Async, TextField } from '@/ui';
import { useContent, type Content } from './useContent';

/** Those that the client speaks. Any other language in the table is kept as it is. */
const LANGUAGES = ['en', 'pt'] as const;

interface Row {
  name: string;
  en?: string;
  pt?: string;
}

function rowsOf({ items, rules }: Content): Row[] {
  const { qualities, affixes, difficulties, monsters, stages, skills, runes, pets } = rules;
  const kinds = [qualities, affixes, difficulties, monsters, stages, skills, runes, pets];
  const { currencies, rarities, itemTypes, classes, exchanges, events } = rules;
  const own = [currencies, rarities, itemTypes, classes, exchanges, events];
  const pieces = [...kinds, ...own, rules.market?.products].flatMap((kind) =>
    Object.values<{ name: string }>(kind ?? {}),
  );
  const [en, pt] = LANGUAGES.map(
    (language) => new Map(Object.entries(rules.translations?.[language] ?? {})),
  );
  const names = new Set([
    ...[...items, ...pieces].map(({ name }) => name),
    ...(en?.keys() ?? []),
    ...(pt?.keys() ?? []),
  ]);
  return [...names]
    .sort((a, b) => a.localeCompare(b))
    .map((name) => ({ name, en: en?.get(name), pt: pt?.get(name) }));
}

function publish(content: Content, row: Row, query: Publishing) {
  const translations = { ...content.rules.translations };
  for (const language of LANGUAGES) {
    const names = new Map(Object.entries(translations[language] ?? {}));
    const translation = row[language];
    if (translation) names.set(row.name, translation);
    else names.delete(row.name);
    if (names.size > 0 || language in translations)
      translations[language] = Object.fromEntries(names);
  }
  const body = { ...content, rules: { ...content.rules, translations } };
  return write.PUT('/api/admin/content', { params: { query }, body });
}

export function Translations() {
  const { t } = useTranslation(['admin-content', 'admin', 'ui']);
  const { q, input } = useSearch();
  const matches = (row: Row) =>
    [row.name, row.en, row.pt].some((name) => name?.toLowerCase().includes(q.toLowerCase()));
  const editor = (content: Content, initial?: Row) => ({
    initial,
    baseRevision: content.baseRevision ?? undefined,
    field: () =>
      group<Row>({
        name: (initial ? fixed : line)(t('translation.written')),
        en: optional(line(t('translation.en'))),
        pt: optional(line(t('translation.pt'))),
      }),
    send: (row: Row, query: Publishing) => publish(content, row, query),
  });
  return (
    <div className="panel">
      <Async query={useContent()}>
        {(content) => (
          <>
            <div className="admin-lead">
              <p className="muted">{t('translation.lead')}</p>
              <Edit
                label={t('add')}
                look={{ variant: 'primary', icon: Plus }}
                {...editor(content)}
              />
            </div>
            <TextField label={t('ui:search')} {...input} />
            <Table<Row>
              name={t('admin:view.translations')}
              rows={rowsOf(content).filter(matches)}
              columns={[
                column(t('translation.written'), (row) => row.name),
                ...LANGUAGES.map((language) =>
                  column<Row>(t(`translation.${language}`), (row) => row[language]),
                ),
              ]}
              actions={{
                id: (row) => row.name,
                buttons: (row) => (
                  <Edit
                    label={t('edit')}
                    title={row.name}
                    look={IN_ROW}
                    {...editor(content, row)}
                  />
                ),
              }}
            />
          </>
        )}
      </Async>
    </div>
  );
}
