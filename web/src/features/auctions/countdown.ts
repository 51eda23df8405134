const SECONDS = { days: 86_400, hours: 3600, minutes: 60, seconds: 1 };

/** The two largest units of a time, from the first that is not zero. */
export function countdown(ms: number) {
  const total = Math.ceil(ms / 1000);
  const split = (large: keyof typeof SECONDS, small: keyof typeof SECONDS) => ({
    large: Math.floor(total / SECONDS[large]),
    small: Math.floor((total % SECONDS[large]) / SECONDS[small]),
  });
  if (total >= SECONDS.days) return { unit: 'days', ...split('days', 'hours') } as const;
  if (total >= SECONDS.hours) return { unit: 'hours', ...split('hours', 'minutes') } as const;
  if (total >= SECONDS.minutes) return { unit: 'minutes', ...split('minutes', 'seconds') } as const;
  return { unit: 'seconds', large: total, small: 0 } as const;
}
