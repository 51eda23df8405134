import './inbox.css';
import { useTranslation } from 'react-i18next';
import { Navigate, Route, Routes } from 'react-router';
import { host } from '@/api/host';
import { Page, SubNav } from '@/ui';
import { BlockedPlayers } from './BlockedPlayers';
import { Conversations } from './Conversations';
import { Notifications } from './Notifications';
import { PushChoice } from './PushChoice';
import { Thread } from './Thread';

export default function InboxPage() {
  const { t } = useTranslation('inbox');
  return (
    <Page title={t('title')} lead={t('lead')}>
      <SubNav
        label={t('title')}
        links={[
          { to: '/inbox', label: t('notifications'), end: true },
          { to: '/inbox/messages', label: t('messages') },
        ]}
      />
      <Routes>
        <Route
          index
          element={
            <>
              <Notifications />
              {!host.Settings && <PushChoice />}
            </>
          }
        />
        <Route
          path="messages"
          element={
            <>
              <Conversations />
              <BlockedPlayers />
            </>
          }
        />
        <Route path="messages/:otherId" element={<Thread />} />
        <Route path="*" element={<Navigate to="/inbox" replace />} />
      </Routes>
    </Page>
  );
}
