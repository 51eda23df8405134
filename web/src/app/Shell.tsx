import './shell.css';
import { useTranslation } from 'react-i18next';
import { Outlet, ScrollRestoration } from 'react-router';
import { FairnessAlarm } from '@/features/fairness/FairnessAlarm';
import { useQualityColours } from '@/features/items/queries';
import { useAwaitedPayment } from '@/features/orders/useOrder';
import { LogWarnings } from '@/features/receipts/LogWarnings';
import { RecoveryCodesDialog } from '@/features/settings/RecoveryCodesDialog';
import { EventBanner } from './EventBanner';
import { Navigation } from './Navigation';
import { StatusBanner } from './StatusBanner';
import { TopBar } from './TopBar';
import { useRevealPanel } from './useRevealPanel';

export function Shell() {
  const { t } = useTranslation('app');
  useRevealPanel();
  useAwaitedPayment();
  return (
    <div className="shell">
      <style>{useQualityColours()}</style>
      <a className="skip button primary" href="#content">
        {t('skip')}
      </a>
      <Navigation />
      <div className="shell-body">
        <TopBar />
        <main id="content" tabIndex={-1}>
          <StatusBanner />
          <EventBanner />
          <FairnessAlarm />
          <LogWarnings />
          <Outlet />
        </main>
      </div>
      <RecoveryCodesDialog />
      <ScrollRestoration getKey={({ pathname }) => pathname} />
    </div>
  );
}
