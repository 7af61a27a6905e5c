import type { Handlers } from '../library/context';

export const scanHandlers: Handlers<'scans'> = {
  'scans.state': ({ scans }) => scans.state(),
  'scans.pause': ({ scans }, { isPaused }) => scans.pause(isPaused),
};
