import '@fontsource-variable/inter/wght.css';
import '@fontsource/cinzel/latin-700.css';
import './ui/styles/index.css';
import './i18n';
import { StrictMode, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';

/** Fills the page, with the client's fonts, styles and texts. */
export function renderPage(content: ReactNode) {
  const root = document.getElementById('root');
  if (root) createRoot(root).render(<StrictMode>{content}</StrictMode>);
}
