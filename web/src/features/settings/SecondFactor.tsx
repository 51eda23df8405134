import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge, Button, Dialog, Panel } from '@/ui';
import { EnrolledFactor } from './EnrolledFactor';
import { TotpEnrolment } from './TotpEnrolment';

export function SecondFactor({ enrolled }: { enrolled: boolean }) {
  const { t } = useTranslation('settings');
  const [enrolling, setEnrolling] = useState(false);
  if (enrolled && enrolling) setEnrolling(false);
  return (
    <Panel
      title={t('totp.title')}
      actions={
        enrolled ? (
          <Badge tone="good">{t('totp.on')}</Badge>
        ) : (
          <Button size="small" onClick={() => setEnrolling(true)}>
            {t('totp.begin')}
          </Button>
        )
      }
    >
      <p className="muted">{t('totp.text')}</p>
      {enrolled && <EnrolledFactor />}
      {enrolling && (
        <Dialog title={t('totp.title')} onClose={() => setEnrolling(false)}>
          <TotpEnrolment />
        </Dialog>
      )}
    </Panel>
  );
}
