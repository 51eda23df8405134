import { Plus } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { IN_ROW } from '@/features/admin/DialogButton';
import { checked, group, line, type Field } from '@/features/admin/form';
import type { Published, Publishing } from '@/features/admin/publish/Preview';
import { Edit, Publish } from '@/features/admin/publish/Publish';
import { Table, type Column } from '@/features/admin/table';
import { Async } from '@/ui';
import { useContent, type Content } from './useContent';

export interface Piece<Value, Id = string> {
  id: Id;
  name: string;
  value: Value;
}

type Target<Id> = { params: { path: { id: Id }; query: Publishing } };

interface CollectionProps<Value, Id> {
  view: keyof Texts['admin-content']['lead'] & keyof Texts['admin']['view'];
  pieces: (content: Content) => Piece<Value, Id>[];
  /** Those after the name. */
  columns: (content: Content) => Column<Piece<Value, Id>>[];
  field: (content: Content, id?: Id) => Field<Value>;
  put: (request: Target<Id> & { body: Value }) => Published;
  remove?: (request: Target<Id>) => Published;
  /** Whether pieces can be added. Unless told, those that can be removed can. */
  adds?: boolean;
  /** For pieces that players may hold, which are retired rather than removed. */
  retires?: boolean;
}

const PLAIN_ID = /^[\w-]{1,32}$/;

export const named = <Value extends { name: string }>(all?: Record<string, Value> | null) =>
  Object.entries(all ?? {}).map(([id, value]) => ({ id, name: value.name, value }));

export const ordered = <Value extends { name: string; order: number }>(
  all?: Record<string, Value> | null,
) => named(all).sort((a, b) => a.value.order - b.value.order);

/** One kind of content: its table, and the way to add, change and remove a piece of it. */
export function Collection<Value, Id extends string = string>({
  view,
  pieces,
  columns,
  field,
  put,
  remove,
  adds = remove !== undefined,
  retires,
}: CollectionProps<Value, Id>) {
  const { t } = useTranslation(['admin-content', 'admin']);
  const target = (id: Id, query: Publishing) => ({ params: { path: { id }, query } });
  const newId = (content: Content) =>
    checked(
      checked(line(t('admin:id'), { hint: t('idHint') }), (id) => PLAIN_ID.test(id), 'plainId'),
      (id) => !pieces(content).some((piece) => piece.id === id),
      'taken',
    );
  const buttons = (content: Content, { id, name, value }: Piece<Value, Id>) => (
    <>
      <Edit
        label={t('edit')}
        title={name}
        look={IN_ROW}
        field={() => field(content, id)}
        initial={value}
        baseRevision={content.baseRevision ?? undefined}
        send={(body, query) => put({ ...target(id, query), body })}
      />
      {remove && (
        <Publish
          label={t(retires ? 'retire' : 'remove')}
          title={t(retires ? 'retireOne' : 'removeOne', { name })}
          look={{ ...IN_ROW, variant: 'ghost' }}
          baseRevision={content.baseRevision ?? undefined}
          send={(query) => remove(target(id, query))}
        />
      )}
    </>
  );
  return (
    <div className="panel">
      <Async query={useContent()}>
        {(content) => (
          <>
            <div className="admin-lead">
              <p className="muted">{t(`lead.${view}`)}</p>
              {adds && (
                <Edit
                  label={t('add')}
                  title={`${t(`admin:view.${view}`)}: ${t('add')}`}
                  look={{ variant: 'primary', icon: Plus }}
                  baseRevision={content.baseRevision ?? undefined}
                  field={() =>
                    group<{ id: string; body: Value }>({ id: newId(content), body: field(content) })
                  }
                  send={({ id, body }, query) => put({ ...target(id as Id, query), body })}
                />
              )}
            </div>
            <Table
              name={t(`admin:view.${view}`)}
              rows={pieces(content)}
              columns={[{ title: t('admin:name'), value: ({ name }) => name }, ...columns(content)]}
              actions={{ id: ({ id }) => id, buttons: (piece) => buttons(content, piece) }}
            />
          </>
        )}
      </Async>
    </div>
  );
}
