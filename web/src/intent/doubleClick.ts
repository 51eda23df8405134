let hasPressed = false;

/** The latest click began an intent. */
export function notePress() {
  hasPressed = true;
}

/** By its second click, a double click on a write may be over another button: the next row's, say. */
export function swallowSecondClicks() {
  addEventListener(
    'click',
    (event) => {
      if (event.detail === 1) hasPressed = false;
      if (event.detail !== 2 || !hasPressed) return;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
}
