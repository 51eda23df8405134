import './admin.css';
import './form/form.css';
import './table/table.css';
import { useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useNavigate, useParams } from 'react-router';
import { useAreMechanicsKnown } from '@/api/mechanics';
import { statusQuery } from '@/api/queries';
import { useRules } from '@/features/items/queries';
import { Empty, Loading, Page, SelectField, SubNav } from '@/ui';
import { useCan } from './access';
import { SECTIONS, type Section } from './sections';
import { useEnrolmentRedirect } from './useEnrolmentRedirect';

const addressOf = ({ views }: Section) => `/admin/${views[0]?.name ?? ''}`;

function SectionNav({ sections, current }: { sections: Section[]; current?: Section }) {
  const { t } = useTranslation('admin');
  const navigate = useNavigate();
  return (
    <nav className="admin-nav" aria-label={t('title')}>
      {sections.map((section) => (
        <Link
          key={section.name}
          to={addressOf(section)}
          className={clsx(section === current && 'active')}
          aria-current={section === current}
        >
          <section.icon aria-hidden />
          {t(`section.${section.name}`)}
        </Link>
      ))}
      <SelectField
        label={t('title')}
        value={current ? addressOf(current) : ''}
        options={[
          ...(current ? [] : [{ value: '', label: '' }]),
          ...sections.map((each) => ({ value: addressOf(each), label: t(`section.${each.name}`) })),
        ]}
        onChange={(event) => void navigate(event.target.value)}
      />
    </nav>
  );
}

/**
 * Sections and forms depend on what the game has, and a dialog keeps what it was opened with. A read
 * that fails is not waited for again, so that the switches can always be reached.
 */
function useIsGameKnown() {
  const [status, rules] = [useQuery(statusQuery), useRules()];
  return (useAreMechanicsKnown() || status.isFetched) && rules.isFetched;
}

export default function AdminPage() {
  const { t } = useTranslation('admin');
  const can = useCan();
  const isGameKnown = useIsGameKnown();
  useEnrolmentRedirect();
  const [name, id] = (useParams()['*'] ?? '').split('/');
  const sections = SECTIONS.map((section) => ({
    ...section,
    views: section.views.filter(({ needs }) => can(needs)),
  })).filter(({ views }) => views.length > 0);
  if (!isGameKnown) return <Loading />;
  if (!name && sections[0]) return <Navigate to={addressOf(sections[0])} replace />;

  const section = sections.find(({ views }) => views.some((view) => view.name === name));
  const view = section?.views.find((view) => view.name === name);
  return (
    <>
      <SectionNav sections={sections} current={section} />
      {section && view ? (
        <Page title={t(`section.${section.name}`)}>
          {section.views.length > 1 && (
            <SubNav
              label={t(`section.${section.name}`)}
              links={section.views.map(({ name }) => ({
                to: `/admin/${name}`,
                label: t(`view.${name}`),
              }))}
            />
          )}
          {id && view.Detail ? <view.Detail key={id} id={id} /> : <view.List key={name} />}
        </Page>
      ) : (
        <Page title={t('title')}>
          <Empty art="shield">{t('notYours')}</Empty>
        </Page>
      )}
    </>
  );
}
