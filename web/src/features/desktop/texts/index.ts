// These are not in a `locales` folder, where the browser's build would find them too.
import i18next from 'i18next';
import type { Language } from '@/ui/preferences';
import en from './en';
import pt from './pt';

const TEXTS: Record<Language, Texts['desktop']> = { en, pt };

for (const [language, texts] of Object.entries(TEXTS))
  i18next.addResourceBundle(language, 'desktop', texts);
