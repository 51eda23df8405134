import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { rollSchedule } from './rollSchedule';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** The rolls that were checked, in the hour after a run of them. */
async function checksOf(rolls: number, apartMs: number, isUnlogged = false) {
  const checked: string[] = [];
  const schedule = rollSchedule((rollId) => {
    checked.push(rollId);
    return Promise.resolve(isUnlogged);
  });
  for (let roll = 1; roll <= rolls; roll++) {
    schedule.rolled(String(roll));
    await vi.advanceTimersByTimeAsync(apartMs);
  }
  await vi.advanceTimersByTimeAsync(3_600_000);
  return checked;
}

test('a quick run of spins costs one check, of the last', async () => {
  expect(await checksOf(100, 1000)).toEqual(['100']);
});

test('a slow run is checked twice a minute, and at its end', async () => {
  expect(await checksOf(15, 5000)).toEqual(['1', '7', '13', '15']);
});

test('a roll that is not logged yet is asked about once more, and never polled', async () => {
  expect(await checksOf(1, 0, true)).toEqual(['1', '1']);
});

test('nothing is asked for a player who has left', async () => {
  const check = vi.fn(() => Promise.resolve(true));
  const schedule = rollSchedule(check);
  schedule.rolled('1');
  await vi.advanceTimersByTimeAsync(5000);
  schedule.rolled('2');
  schedule.cancel();
  await vi.advanceTimersByTimeAsync(3_600_000);
  expect(check).toHaveBeenCalledExactlyOnceWith('1');
});
