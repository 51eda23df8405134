import { useQuery } from '@tanstack/react-query';
import { useId } from 'react';
import { useTranslation } from 'react-i18next';
import { unwrap, type Reply } from '@/api/client';
import { hasCode } from '@/api/problem';
import { queryClient, refreshScreen, useAction } from '@/api/queries';
import type { Schemas } from '@/api/types';
import { Button, Loading } from '@/ui';
import { announce } from '@/ui/announce';
import { Form, optional, reason } from '../form';
import { Refusal } from '../Refusal';
import { Changes } from './Changes';

export interface Publishing {
  dryRun?: boolean;
  reason?: string;
  baseRevision?: number;
}

export type Published = Reply<Schemas['PublicationReply']>;

interface PreviewProps {
  /** The revision that the editor was looking at, if they were looking at any. */
  baseRevision?: number;
  send: (query: Publishing) => Published;
  onBack: () => void;
  onDone: () => void;
}

/** The button that had it is hidden with its form. */
const takeFocus = (element: HTMLElement | null) => element?.focus();

/** Makes a dry run, and offers to publish only what it has shown. */
export function Preview({ baseRevision, send, onBack, onDone }: PreviewProps) {
  const { t } = useTranslation('admin');
  const dryRun = useQuery({
    queryKey: ['admin', 'preview', useId()],
    queryFn: () =>
      unwrap(send({ dryRun: true, baseRevision })).catch((error: unknown) => {
        if (hasCode(error, 'CONTENT_CHANGED')) void refreshScreen();
        throw error;
      }),
    staleTime: 'static',
    gcTime: 0,
    retry: false,
  });
  // The server then refuses to alter anything published since the preview.
  const previewed = dryRun.data?.baseRevision ?? undefined;
  const publish = useAction(
    (reason: string | undefined) => send({ reason, baseRevision: previewed }),
    {
      inlineError: true,
      onSuccess: ({ approvalId }) => {
        void queryClient.invalidateQueries({ queryKey: ['catalog'] });
        announce(approvalId ? { caution: t('waits') } : t('publish.done'));
        onDone();
      },
    },
  );
  if (dryRun.isPending) return <Loading />;
  const back = <Button onClick={onBack}>{t('publish.back')}</Button>;
  return (
    <div className="stack admin-preview" tabIndex={-1} ref={takeFocus}>
      <Refusal error={dryRun.error} />
      {dryRun.data && <Changes review={dryRun.data} />}
      {dryRun.data?.changeCount ? (
        <Form
          field={optional(reason(t('publish.reasonHint')))}
          action={t('publish.action')}
          state={publish}
          onSubmit={(reason) => publish.mutate(reason)}
        >
          {back}
        </Form>
      ) : (
        <div className="row end">{back}</div>
      )}
    </div>
  );
}
