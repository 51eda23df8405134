import type { Page } from '@playwright/test';

const MOST_FRAMES = 200_000;
/** In any one second. */
export const LEAST_FRAMES = 50;
const SLOW_MS = 1000 / LEAST_FRAMES;

/** Times every animation frame until `report` is called, in a buffer that never grows. */
export async function recordFrames(page: Page) {
  const recording = await page.evaluateHandle((length) => {
    const state = { times: new Float64Array(length), count: 0 };
    requestAnimationFrame(function note(now) {
      state.times[state.count++] = now;
      if (state.count < length) requestAnimationFrame(note);
    });
    return state;
  }, MOST_FRAMES);

  return async function report() {
    const times = await recording.evaluate(({ times, count }) => [...times.subarray(0, count)]);
    const gaps = times.slice(1).map((time, index) => time - (times[index] ?? 0));
    const start = times[0] ?? 0;
    const seconds = ((times.at(-1) ?? 0) - start) / 1000;
    const perSecond = Array.from({ length: Math.floor(seconds) }, () => 0);
    for (const time of times) {
      const second = Math.floor((time - start) / 1000);
      if (second < perSecond.length) perSecond[second] = (perSecond[second] ?? 0) + 1;
    }
    const sorted = gaps.toSorted((a, b) => a - b);
    const at = (share: number) => (sorted[Math.floor((sorted.length - 1) * share)] ?? 0).toFixed(1);
    const slow = (100 * gaps.filter((gap) => gap > SLOW_MS).length) / gaps.length;
    const worstSecond = Math.min(...perSecond);
    const summary = [
      `${gaps.length} frames in ${seconds.toFixed(0)} s: ${(gaps.length / seconds).toFixed(1)} a second`,
      `frame time: median ${at(0.5)}, p95 ${at(0.95)}, p99 ${at(0.99)}, longest ${at(1)} ms; ${slow.toFixed(1)}% over ${SLOW_MS} ms`,
      `worst second: ${worstSecond} frames, at ${perSecond.indexOf(worstSecond)} s; ${perSecond.filter((count) => count < LEAST_FRAMES).length} seconds under ${LEAST_FRAMES}`,
    ].join('\n');
    return { summary, worstSecond };
  };
}
