const QUIET_MS = 3000;
/** However slow a run of spins is, its receipts are not asked for more often than this. */
const SPACING_MS = 30_000;
/** A deployed log takes an entry within about 75 seconds. */
const LOGGING_MS = 80_000;

/** Checks the latest roll once play pauses. `check` tells whether the log has yet to take it. */
export function rollSchedule(check: (rollId: string) => Promise<boolean | undefined>) {
  let quiet: ReturnType<typeof setTimeout> | undefined;
  let followUp: ReturnType<typeof setTimeout> | undefined;
  let checkedAt = -Infinity;

  async function checkLatest(rollId: string) {
    checkedAt = Date.now();
    if (!(await check(rollId))) return;
    // Later rolls do not put this off, or steady play would never have its inclusion checked.
    followUp ??= setTimeout(() => {
      followUp = undefined;
      void check(rollId);
    }, LOGGING_MS);
  }

  return {
    rolled(rollId: string) {
      clearTimeout(quiet);
      const wait = Math.max(QUIET_MS, checkedAt + SPACING_MS - Date.now());
      quiet = setTimeout(() => void checkLatest(rollId), wait);
    },
    cancel() {
      clearTimeout(quiet);
      clearTimeout(followUp);
      followUp = undefined;
    },
  };
}
