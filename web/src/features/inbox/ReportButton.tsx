import { zodResolver } from '@hookform/resolvers/zod';
import { Flag } from 'lucide-react';
import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { useIntent, write } from '@/intent';
import { Button, Dialog, FormError, TextArea } from '@/ui';
import { text } from '@/ui/schemas';

const schema = z.object({ reason: text(1000) });

function ReportForm({ playerId, onSent }: { playerId: string; onSent: () => void }) {
  const { t } = useTranslation('inbox');
  const {
    register,
    handleSubmit,
    formState: { errors },
  } = useForm({ resolver: zodResolver(schema) });
  const report = useIntent(
    (reason: string) => write.POST('/api/abuse-reports', { body: { playerId, reason } }),
    {
      done: () => t('report.done'),
      onSuccess: onSent,
      inlineError: true,
    },
  );
  return (
    <form
      className="stack"
      noValidate
      onSubmit={handleSubmit(({ reason }) => report.start(reason))}
    >
      <TextArea
        label={t('report.reason')}
        hint={t('report.hint')}
        rows={4}
        error={errors.reason}
        {...register('reason')}
      />
      <FormError error={report.error} />
      <Button type="submit" variant="danger" busy={report.isPending}>
        {t('report.send')}
      </Button>
    </form>
  );
}

export function ReportButton({ playerId }: { playerId: string }) {
  const { t } = useTranslation('inbox');
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button size="small" icon={Flag} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('report.action')}
      </Button>
      {open && (
        <Dialog title={t('report.title')} onClose={close}>
          <ReportForm playerId={playerId} onSent={close} />
        </Dialog>
      )}
    </>
  );
}
