import { useState, type KeyboardEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { toast } from 'sonner';
import { shell, type Hotkey } from '@/desktop/shell';
import { Button } from '@/ui';
import { shortcutOf } from './shortcutOf';

export function HotkeyRow({ hotkey, onChange }: { hotkey: Hotkey; onChange: () => void }) {
  const { t } = useTranslation('desktop');
  const [isListening, setListening] = useState(false);
  const [refusal, setRefusal] = useState<'plain' | 'invalid' | 'taken'>();
  const action = t(`hotkeys.${hotkey.action}`);

  async function choose(shortcut: string) {
    try {
      await shell.setHotkey(hotkey.action, shortcut);
      stopListening();
      toast.success(t('hotkeys.changed', { shortcut }));
    } catch (error) {
      setRefusal(error === 'taken' ? 'taken' : 'invalid');
    }
    onChange();
  }

  function stopListening() {
    setListening(false);
    setRefusal(undefined);
  }

  function hear(event: KeyboardEvent) {
    if (!isListening || event.key === 'Tab') return;
    event.preventDefault();
    // The client's own shortcuts must not hear it.
    event.stopPropagation();
    const { shortcut, problem } = shortcutOf(event.nativeEvent);
    if (event.key === 'Escape') stopListening();
    else if (problem === 'plain') setRefusal(problem);
    else if (shortcut && !event.repeat) void choose(shortcut);
  }

  const problem = refusal ?? (hotkey.active ? undefined : 'inactive');
  return (
    <li>
      <div className="grow">
        <p>{action}</p>
        {problem && (
          <p className="bad small" role="alert">
            {t(`hotkeys.${problem}`)}
          </p>
        )}
      </div>
      <kbd>{hotkey.shortcut}</kbd>
      <Button
        size="small"
        variant={isListening ? 'primary' : 'plain'}
        aria-label={isListening ? undefined : t('hotkeys.changeOf', { action })}
        onClick={({ currentTarget }) => {
          // WebKit does not focus a button that is clicked.
          currentTarget.focus();
          setListening(true);
        }}
        onKeyDown={hear}
        onBlur={stopListening}
      >
        {t(isListening ? 'hotkeys.listening' : 'hotkeys.change')}
      </Button>
    </li>
  );
}
