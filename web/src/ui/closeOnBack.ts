import { useEffect, useEffectEvent } from 'react';

/** The place of an entry that is put before the first, so that Back does not leave the site at once. */
const SPARE_PLACE = -1;

const dialogs: { place?: number; close: () => void }[] = [];
let hasSpare = false;

const entry = () => history.state as { idx?: number } | null;
/** The router numbers the entries of the history from 0. */
const currentPlace = () => entry()?.idx;

function addSpareEntry() {
  const first = entry();
  history.replaceState({ ...first, idx: SPARE_PLACE }, '');
  history.pushState(first, '');
  hasSpare = true;
}

export function useCloseOnBack(onClose: () => void) {
  const close = useEffectEvent(onClose);
  useEffect(() => {
    if (currentPlace() === 0 && !hasSpare) addSpareEntry();
    const dialog = { place: currentPlace(), close: () => close() };
    dialogs.push(dialog);
    return () => void dialogs.splice(dialogs.indexOf(dialog), 1);
  }, []);
}

/**
 * While a dialog is open, a step back is undone before the router hears of it, and closes the dialog.
 * An entry for each dialog would have to be removed on closing, in a race with whatever opens next.
 */
export function closeDialogsOnBack(shownAddress: () => string) {
  let closing: (typeof dialogs)[number] | undefined;
  const intercept = (event: PopStateEvent) => {
    const top = dialogs.at(-1);
    if (closing) {
      event.stopImmediatePropagation();
      if (closing === top) closing.close();
      closing = undefined;
    } else if (top?.place !== undefined && currentPlace() === top.place - 1) {
      event.stopImmediatePropagation();
      closing = top;
      history.forward();
    } else if (currentPlace() === SPARE_PLACE) {
      event.stopImmediatePropagation();
      hasSpare = false;
      history.replaceState({ ...entry(), idx: 0 }, '', shownAddress());
      history.back();
    }
  };
  addEventListener('popstate', intercept, { capture: true });
}
