import { followOtherTab } from './player.ts';
import { recall, storedSwitch } from './storage.ts';

/** The last known state, kept in this browser. The server's answer overrides it. */
export const isSignedIn = storedSwitch('signed-in', false);

// Logging in or out in one tab does so in all.
addEventListener('storage', () => {
  isSignedIn.value = recall('signed-in') === 'true';
  followOtherTab();
});
