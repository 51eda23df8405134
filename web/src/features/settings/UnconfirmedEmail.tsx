import { useTranslation } from 'react-i18next';
import { LocalInbox } from '@/features/auth/LocalInbox';
import { useIntent, write } from '@/intent';
import { Button, Notice } from '@/ui';

export function UnconfirmedEmail() {
  const { t } = useTranslation('settings');
  const resend = useIntent(() => write.POST('/api/auth/email/resend'), {
    done: () => t('account.resent'),
  });
  return (
    <Notice tone="warn">
      <div className="row">
        <p className="grow">
          {t('account.unconfirmed')} <LocalInbox />
        </p>
        <Button size="small" busy={resend.isPending} onClick={() => resend.start()}>
          {t('account.resend')}
        </Button>
      </div>
    </Notice>
  );
}
