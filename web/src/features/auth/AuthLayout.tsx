import './auth.css';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useUses } from '@/api/mechanics';
import { StatusBanner } from '@/app/StatusBanner';
import { Panel } from '@/ui';
import { Art } from '@/ui/art/Art';
import { LanguageChoice } from '@/ui/LanguageChoice';

export function AuthLayout({ title, children }: { title: string; children: ReactNode }) {
  const { t } = useTranslation('auth');
  const uses = useUses();
  return (
    <main className="auth">
      <title>{`${title} · Forja`}</title>
      <div className="auth-brand">
        <Art name="anvil" />
        <h1>Forja</h1>
        <p>{t(uses('crafting') ? 'tagline' : 'plainTagline')}</p>
      </div>
      <Panel title={title}>
        <StatusBanner />
        {children}
      </Panel>
      <div className="row">
        {uses('market') && (
          <>
            <Link to="/market">{t('browse')}</Link>·
          </>
        )}
        <Link to="/verify">{t('verify')}</Link>
      </div>
      <LanguageChoice />
    </main>
  );
}
