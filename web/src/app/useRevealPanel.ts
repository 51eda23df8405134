import { useEffect } from 'react';
import { useLocation } from 'react-router';

/** A link whose state has the title of a `panel` scrolls to it, once its screen has loaded. */
export function useRevealPanel() {
  const title = (useLocation().state as { panel?: string } | null)?.panel;
  useEffect(() => {
    if (!title) return;
    const reveal = () => {
      const headings = [...document.querySelectorAll('main h2')];
      const heading = headings.find(({ textContent }) => textContent === title);
      if (!heading) return;
      observer.disconnect();
      heading.scrollIntoView({ block: 'center' });
    };
    const observer = new MutationObserver(reveal);
    observer.observe(document.body, { childList: true, subtree: true });
    reveal();
    return () => observer.disconnect();
  }, [title]);
}
