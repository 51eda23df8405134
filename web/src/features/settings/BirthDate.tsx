import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { useIntent, write } from '@/intent';
import { Button, FormError, Panel, TextField } from '@/ui';
import { birthDate } from '@/ui/schemas';

const schema = z.object({ birthDate });

/** For an account that was opened without one. */
export function BirthDate() {
  const { t } = useTranslation(['settings', 'auth']);
  const {
    register,
    handleSubmit,
    formState: { errors },
  } = useForm({ resolver: zodResolver(schema) });
  const save = useIntent(
    (body: z.infer<typeof schema>) => write.PUT('/api/me/birth-date', { body }),
    {
      inlineError: true,
    },
  );
  return (
    <Panel title={t('age.title')}>
      <p className="muted">{t('age.text')}</p>
      <form className="stack" noValidate onSubmit={handleSubmit((body) => save.start(body))}>
        <TextField
          label={t('auth:birthDate')}
          hint={t('age.once')}
          type="date"
          autoComplete="bday"
          error={errors.birthDate}
          {...register('birthDate')}
        />
        <FormError error={save.error} />
        <Button type="submit" variant="primary" className="push" busy={save.isPending}>
          {t('age.action')}
        </Button>
      </form>
    </Panel>
  );
}
