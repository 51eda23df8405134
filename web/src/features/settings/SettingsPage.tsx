import { useTranslation } from 'react-i18next';
import { host } from '@/api/host';
import { useMe } from '@/api/queries';
import { PushChoice } from '@/features/inbox/PushChoice';
import { Async, Page } from '@/ui';
import { Account } from './Account';
import { AddLogin } from './AddLogin';
import { BirthDate } from './BirthDate';
import { Breaks } from './Breaks';
import { Display } from './Display';
import { Limits } from './Limits';
import { Password } from './Password';
import { Privacy } from './Privacy';
import { SecondFactor } from './SecondFactor';

export default function SettingsPage() {
  const { t } = useTranslation('settings');
  const me = useMe();
  return (
    <Page title={t('title')} lead={t('lead')}>
      <div className="columns">
        <div className="stack">
          <Account />
          {me.data?.email === '' && <AddLogin me={me.data} />}
          {me.data?.birthDateKnown === false && <BirthDate />}
          <Display />
          {host.Settings ? <host.Settings /> : <PushChoice />}
          {me.data?.hasPassword && <Password />}
        </div>
        <div className="stack">
          <Async query={me}>
            {(me) => (
              <>
                <Limits gate={me.gate} />
                <Breaks gate={me.gate} />
                {me.hasPassword && <SecondFactor enrolled={me.secondFactor} />}
                <Privacy me={me} />
              </>
            )}
          </Async>
        </div>
      </div>
    </Page>
  );
}
