import { onTestFinished, vi } from 'vitest';

export const MINUTE = 60_000;

/** Takes over the wall clock of a service in this process. Timers are left as they are. */
export function withClock(app) {
  const real = Date.now;
  let ahead = 0;
  const spy = vi.spyOn(Date, 'now').mockImplementation(() => real() + ahead);
  onTestFinished(() => spy.mockRestore());
  return {
    skip: (minutes) => void (ahead += minutes * MINUTE),
    /** Lets so many minutes pass for each second, until the condition is met and the jobs have ended. */
    async passUntil(isMet, minutes = 120) {
      const timer = setInterval(() => (ahead += minutes * MINUTE), 1000);
      await app.until(isMet).finally(() => clearInterval(timer));
      await app.idle();
    },
  };
}
