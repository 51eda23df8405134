/** A `ref` for an outcome. The page's scroll padding keeps it clear of the fixed bars. */
export function bringIntoView(element: HTMLElement | null) {
  element?.scrollIntoView({ block: 'nearest' });
}
