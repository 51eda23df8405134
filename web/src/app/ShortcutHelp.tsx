import { useTranslation } from 'react-i18next';
import { useUses } from '@/api/mechanics';
import { Dialog, Facts } from '@/ui';
import { useMenu } from './useMenu';

export function ShortcutHelp({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation('app');
  const screens = useMenu().filter(({ key }) => key);
  const spin = [t('spin'), <kbd>{t('space')}</kbd>] as const;
  const uses = useUses();
  return (
    <Dialog title={t('shortcuts')} onClose={onClose}>
      <Facts
        rows={[
          ...screens.map(
            ({ title, key }) =>
              [
                title,
                <>
                  <kbd>g</kbd> <kbd>{key}</kbd>
                </>,
              ] as const,
          ),
          [
            t('openTab'),
            <>
              <kbd>1</kbd> – <kbd>9</kbd>
            </>,
          ],
          [t('focusSearch'), <kbd>/</kbd>],
          ...(uses('slot') ? [spin] : []),
          [t('showHelp'), <kbd>?</kbd>],
        ]}
      />
    </Dialog>
  );
}
