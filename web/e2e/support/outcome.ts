import { expect, type Page } from '@playwright/test';

export const SMALL_PHONE = { width: 390, height: 720 };

/** What a screen reader speaks unasked: a live region, or a dialog as it takes the focus. */
const SPOKEN = '[aria-live], [role=alert], [role=status], [role=dialog]';

/** The text is read out, lies wholly inside the window, and has nothing over it, such as the tab bar. */
export async function expectAnnounced(page: Page, text: string | RegExp) {
  const outcome = page
    .locator(SPOKEN)
    .getByText(text)
    .or(page.locator(SPOKEN).and(page.getByText(text)));
  const places = () =>
    outcome.filter({ visible: true }).evaluateAll((elements) =>
      elements.map((element) => {
        const { top, bottom, left, right } = element.getBoundingClientRect();
        if (top < 0 || left < 0 || bottom > innerHeight || right > innerWidth)
          return 'outside the window';
        const isOnTop = (y: number) =>
          element.contains(document.elementFromPoint((left + right) / 2, y));
        return isOnTop(top + 2) && isOnTop(bottom - 2) ? 'in view' : 'covered';
      }),
    );
  await expect.poll(places, { message: String(text), intervals: [50, 100] }).toContain('in view');
}

/** Toasts outlive their screen, and an old one must not pass for the next outcome. */
export const hideToasts = (page: Page) =>
  page.locator('[data-sonner-toast]').evaluateAll((toasts) => {
    for (const toast of toasts) toast.style.display = 'none';
  });
