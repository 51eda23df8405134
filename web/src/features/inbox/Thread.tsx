import { zodResolver } from '@hookform/resolvers/zod';
import { Send } from 'lucide-react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { z } from 'zod';
import { useIsMinor } from '@/api/queries';
import { dateTime } from '@/i18n/format';
import { useIntent, write } from '@/intent';
import { Badge, Button, Empty, FormError, Notice, Paged, Panel, TextArea } from '@/ui';
import { text } from '@/ui/schemas';
import { BlockButton } from './BlockButton';
import { useMessages, useNameOf } from './messages';
import { ReportButton } from './ReportButton';
import { StaffMark } from './StaffMark';
import { useMarkRead } from './useMarkRead';

const schema = z.object({ text: text(1000) });

export function Thread() {
  const { t } = useTranslation('inbox');
  const { otherId = '' } = useParams();
  const isMinor = useIsMinor();
  const list = useMessages(otherId);
  const { markedIds, error: markError } = useMarkRead(list.rows);
  const {
    register,
    handleSubmit,
    reset,
    formState: { errors },
  } = useForm({ resolver: zodResolver(schema) });
  const send = useIntent(
    (text: string) => write.POST('/api/messages', { body: { toPlayerId: otherId, text } }),
    { onSuccess: () => reset(), inlineError: true },
  );
  return (
    <Panel
      title={useNameOf(otherId, list.rows)}
      actions={
        <>
          <ReportButton playerId={otherId} />
          <BlockButton id={otherId} />
        </>
      }
    >
      {isMinor && <Notice>{t('minor')}</Notice>}
      <FormError error={markError} />
      <p role="status" className="muted small thread-news">
        {markedIds.length > 0 && t('newMessages', { count: markedIds.length })}
      </p>
      <div className="thread" role="log" aria-label={t('messages')} tabIndex={0}>
        <Paged list={list} empty={<Empty art="scroll">{t('emptyThread')}</Empty>}>
          {(messages) => (
            <ol>
              {messages
                .toReversed()
                .map(({ id, fromPlayerId, fromName, fromStaff, text, read, createdAt }) => (
                  <li key={id} data-own={fromPlayerId !== otherId}>
                    <p>{text}</p>
                    <small className="muted">
                      {fromName || t('erased')} · {dateTime(createdAt)} {fromStaff && <StaffMark />}{' '}
                      {(!read || markedIds.includes(id)) && <Badge tone="warn">{t('new')}</Badge>}
                    </small>
                  </li>
                ))}
            </ol>
          )}
        </Paged>
      </div>
      <form className="stack" noValidate onSubmit={handleSubmit(({ text }) => send.start(text))}>
        <TextArea label={t('yourMessage')} rows={2} error={errors.text} {...register('text')} />
        <FormError error={send.error} />
        <Button type="submit" variant="primary" icon={Send} className="push" busy={send.isPending}>
          {t('send')}
        </Button>
      </form>
    </Panel>
  );
}
