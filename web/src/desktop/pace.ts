/**
 * Makes a turn of `work` cost one request on average. After a turn that made more, as one that renews
 * the token does, it sits out a turn for each extra request.
 */
export function oneRequestATurn(work: () => Promise<void>, requestsMade: () => number) {
  let turnsOwed = 0;
  let isWorking = false;
  return async () => {
    if (isWorking) return;
    if (turnsOwed > 0) {
      turnsOwed--;
      return;
    }
    const before = requestsMade();
    isWorking = true;
    try {
      await work();
    } finally {
      isWorking = false;
      turnsOwed = Math.max(requestsMade() - before - 1, 0);
    }
  };
}
