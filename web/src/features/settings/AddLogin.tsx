import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import type { Schemas } from '@/api/types';
import { forgetGuestIf } from '@/features/auth/guest';
import { useIntent, write } from '@/intent';
import { Button, FormError, Panel, TextField } from '@/ui';
import { email, newPassword } from '@/ui/schemas';

const schema = z.object({ email, password: newPassword });

/** For an account without a password. */
export function AddLogin({ me: { playerId, identities } }: { me: Schemas['Me'] }) {
  const { t } = useTranslation(['settings', 'auth']);
  const {
    register,
    handleSubmit,
    formState: { errors },
  } = useForm({ resolver: zodResolver(schema) });
  const link = useIntent(
    (body: z.infer<typeof schema>) => write.POST('/api/me/identities', { body }),
    {
      done: () => t('login.done'),
      onSuccess: () => forgetGuestIf(playerId),
      inlineError: true,
    },
  );
  const isGuest = identities.every((identity) => identity === 'guest');
  return (
    <Panel title={t('login.title')}>
      <p className="muted">{t(isGuest ? 'login.guest' : 'login.text')}</p>
      <form className="stack" noValidate onSubmit={handleSubmit((body) => link.start(body))}>
        <div className="fields">
          <TextField
            label={t('auth:email')}
            type="email"
            autoComplete="email"
            error={errors.email}
            {...register('email')}
          />
          <TextField
            label={t('password.new')}
            type="password"
            autoComplete="new-password"
            error={errors.password}
            {...register('password')}
          />
        </div>
        <FormError error={link.error} />
        <Button type="submit" variant="primary" className="push" busy={link.isPending}>
          {t('login.action')}
        </Button>
      </form>
    </Panel>
  );
}
