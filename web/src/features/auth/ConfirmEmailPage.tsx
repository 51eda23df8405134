import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router';
import { IN_PLACE, ownerOfLink, useIntent, write } from '@/intent';
import { Button, ButtonLink, FormError, Notice } from '@/ui';
import { AuthLayout } from './AuthLayout';

/** It waits for a click, so that a mail scanner which opens the link confirms nothing. */
export default function ConfirmEmailPage() {
  const { t } = useTranslation('auth');
  const token = useSearchParams()[0].get('token') ?? '';
  const clues = { linkOwner: ownerOfLink(token) };
  const confirm = useIntent(
    () => write.POST('/api/auth/email/confirm', { body: { token }, clues }),
    {
      done: IN_PLACE,
      inlineError: true,
    },
  );
  return (
    <AuthLayout title={t('confirm.title')}>
      {confirm.isSuccess ? (
        <>
          <Notice tone="good" live>
            {t('confirm.done')}
          </Notice>
          <ButtonLink to="/" replace variant="primary" size="large">
            {t('confirm.play')}
          </ButtonLink>
        </>
      ) : (
        <>
          <p className="muted">{t('confirm.text')}</p>
          <FormError error={confirm.error} />
          <Button
            variant="primary"
            size="large"
            busy={confirm.isPending}
            onClick={() => confirm.start()}
          >
            {t('confirm.action')}
          </Button>
          {confirm.error !== undefined && (
            <Link to="/settings" className="centred">
              {t('reset.another')}
            </Link>
          )}
        </>
      )}
    </AuthLayout>
  );
}
