import { useQuery } from '@tanstack/react-query';
import { useId } from 'react';
import { useTranslation } from 'react-i18next';
import { hasCode } from '@/api/problem';
import { queryClient, refreshScreen } from '@/api/queries';
import type { Schemas } from '@/api/types';
import { rehearse, useIntent, type Write } from '@/intent';
import { Button, Loading } from '@/ui';
import { Form, optional, reason } from '../form';
import { Refusal } from '../Refusal';
import { Changes } from './Changes';

export interface Publishing {
  dryRun?: boolean;
  reason?: string;
  baseRevision?: number;
}

export type Published = Write<Schemas['PublicationReply']>;

interface PreviewProps {
  /** The revision that the editor was looking at, if they were looking at any. */
  baseRevision?: number;
  send: (query: Publishing) => Published | Promise<Published>;
  onBack: () => void;
  onDone: () => void;
}

/** The button that had it is hidden with its form. A long preview must not push the title off. */
function takeFocus(element: HTMLElement | null) {
  element?.focus({ preventScroll: true });
  element?.closest('.dialog')?.scrollTo(0, 0);
}

/** Makes a dry run, and offers to publish only what it has shown. */
export function Preview({ baseRevision, send, onBack, onDone }: PreviewProps) {
  const { t } = useTranslation('admin');
  const dryRun = useQuery({
    queryKey: ['admin', 'preview', useId()],
    queryFn: async () => {
      try {
        return await rehearse(await send({ dryRun: true, baseRevision }));
      } catch (error) {
        if (hasCode(error, 'CONTENT_CHANGED')) void refreshScreen();
        throw error;
      }
    },
    staleTime: 'static',
    gcTime: 0,
    retry: false,
  });
  // The server then refuses to alter anything published since the preview.
  const previewed = dryRun.data?.baseRevision ?? undefined;
  const publish = useIntent(
    (reason: string | undefined) => send({ reason, baseRevision: previewed }),
    {
      inlineError: true,
      done: ({ approvalId }) => (approvalId ? { caution: t('waits') } : t('publish.done')),
      onSuccess: () => {
        void queryClient.invalidateQueries({ queryKey: ['catalog'] });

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
          onSubmit={(reason) => publish.start(reason)}
        >
          {back}
        </Form>
      ) : (
        <div className="row end">{back}</div>
      )}
    </div>
  );
}
