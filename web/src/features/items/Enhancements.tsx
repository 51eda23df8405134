import { Fragment } from 'react';
import { useTranslation } from 'react-i18next';
import type { Copy } from '@/api/types';
import { effect } from './attributes';
import { ItemName } from './ItemName';
import { useRules } from './queries';

/** The affixes and gems of a copy, which are what tells it from its twins. */
export function Enhancements({ affixes = [], gems = [] }: Partial<Pick<Copy, 'affixes' | 'gems'>>) {
  const { t } = useTranslation('items');
  const modifiers = useRules().data?.affixes ?? {};
  const worded = affixes.map(({ id, value }) => {
    const modifier = modifiers[id];
    return modifier ? `${modifier.name} (${effect(modifier.attribute, value)})` : id;
  });
  return (
    <>
      {worded.length > 0 && (
        <span className="item-note">
          {t('affixes')} <span className="good">{worded.join(', ')}</span>
        </span>
      )}
      {gems.length > 0 && (
        <span className="item-note">
          {t('gems')}{' '}
          {gems.map((itemId, socket) => (
            <Fragment key={socket}>
              {socket > 0 && ', '}
              <ItemName itemId={itemId} />
            </Fragment>
          ))}
        </span>
      )}
    </>
  );
}
