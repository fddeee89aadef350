// Starts the television's script, which has no htmx, since that needs a newer browser than many televisions have.
// Each game's scenes.js runs after it. A test keeps all that this imports within Chromium 79 and Firefox 78.

import { runClock } from './clock.js';
import { playMoments } from './moments.js';
import { startHeartbeat } from './presence.js';
import { liveElement } from './room.js';
import { enableSound } from './sound.js';
import { showNewTableTalk } from './table-talk.js';
import { followStream } from './tv-stream.js';
import { reloadAfterUpgrade } from './upgrade.js';
import { keepScreenAwake } from './wake-lock.js';

if (liveElement) {
  startHeartbeat();
  reloadAfterUpgrade();
  enableSound();
  playMoments();
  showNewTableTalk();
  runClock();
  keepScreenAwake();
  // This is last, so that fallback.js takes over if anything above has thrown.
  followStream();
}
