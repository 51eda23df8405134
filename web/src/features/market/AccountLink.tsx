import { Link2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { leaveFor } from '@/api/host';
import { useIntent, write } from '@/intent';
import { Async, Badge, Button, Confirm } from '@/ui';
import { AdultsOnly } from './AdultsOnly';
import { useAccountLink } from './useAccountLink';

const TONES = { linked: 'good', unlinked: 'neutral', revoked: 'bad' } as const;

export function AccountLink() {
  const { t } = useTranslation('market');
  const [unlinking, setUnlinking] = useState(false);
  const connect = useIntent(() => write.POST('/api/mercadopago/connect'), {
    done: () => t('link.leaving'),
    onSuccess: ({ authorizationUrl }) => leaveFor(authorizationUrl),
  });
  const unlink = useIntent(() => write.DELETE('/api/mercadopago/link'));
  return (
    <AdultsOnly>
      <Async query={useAccountLink()}>
        {({ status }) => (
          <>
            <p className="muted">{t('link.text')}</p>
            <div className="row">
              <span className="grow">
                <Badge tone={TONES[status]}>{t(`link.${status}`)}</Badge>
              </span>
              {status !== 'linked' && (
                <Button
                  variant="primary"
                  icon={Link2}
                  busy={connect.isPending}
                  onClick={() => connect.start()}
                >
                  {t('link.connect')}
                </Button>
              )}
              {status !== 'unlinked' && (
                <Button size="small" busy={unlink.isPending} onClick={() => setUnlinking(true)}>
                  {t('link.unlink')}
                </Button>
              )}
            </div>
            {unlinking && (
              <Confirm
                title="Mercado Pago"
                action={t('link.unlink')}
                danger
                onConfirm={() => unlink.start()}
                onClose={() => setUnlinking(false)}
              >
                {t('link.unlinkText')}
              </Confirm>
            )}
          </>
        )}
      </Async>
    </AdultsOnly>
  );
}
