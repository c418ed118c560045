import { followOtherTab } from './player.ts';
import { recall, storedSwitch } from './storage.ts';

/** What this browser last learnt. The server has the last word. */
export const isSignedIn = storedSwitch('signed-in', false);

// Logging in or out in one tab does so in all.
addEventListener('storage', () => {
  isSignedIn.value = recall('signed-in') === 'true';
  followOtherTab();
});
