// Starts the script that every game uses. Each game's own index.js runs after it. Play works without any of it.
//
// The other modules only declare things. Listeners to one event, or to pushes, run in the order in which they start here.

import { markPlainFormsBusy } from './busy.js';
import { applyOptionsOnChange } from './choices.js';
import { runClock } from './clock.js';
import { runDrawer } from './drawer.js';
import { rescueFocusAfterPush } from './focus.js';
import { configureHtmx } from './htmx-config.js';
import { watchHtmxStream } from './htmx-stream.js';
import { keepNameAcrossLanguages, sendNameWithEveryForm } from './kept-name.js';
import { keepUnsentText } from './kept-text.js';
import { enableEnterForNextField, keepFieldAboveKeyboard, leaveKeysToInputMethod } from './keyboard.js';
import { showLocalTimes } from './local-time.js';
import { enableClosingMenus } from './menu.js';
import { revealRefusalOnLoad, watchMessages } from './messages.js';
import { playMoments } from './moments.js';
import { dropPostsOnceShown } from './outbox.js';
import { holdChosenPeople } from './person-choice.js';
import { postFormsThroughOutbox, saveNotesOnChange } from './posting.js';
import { startHeartbeat } from './presence.js';
import { liveElement, resetAddressToRoom } from './room.js';
import { scrollToOpenedFolds, scrollToTopOnNewScreen } from './scroll.js';
import { rememberWhatWasSeen } from './seen.js';
import { enableSharing } from './sharing.js';
import { enableSound } from './sound.js';
import { showTurnInTab } from './tab-title.js';
import { showNewTableTalk } from './table-talk.js';
import { guardTaps } from './tap-guard.js';
import { reloadAfterUpgrade } from './upgrade.js';
import { forgetFileOnTap } from './upload.js';
import { rememberVeil } from './veil.js';
import { keepScreenAwake } from './wake-lock.js';
import { tellZone } from './zone.js';

function startEveryPage() {
  configureHtmx();
  guardTaps();
  markPlainFormsBusy();
  revealRefusalOnLoad();
  leaveKeysToInputMethod();
  enableEnterForNextField();
  keepFieldAboveKeyboard();
  keepNameAcrossLanguages();
  sendNameWithEveryForm();
  startHeartbeat();
  enableSharing();
  scrollToOpenedFolds();
  showLocalTimes();
  tellZone();
}

function startRoom() {
  resetAddressToRoom();
  watchHtmxStream();
  reloadAfterUpgrade();

  keepUnsentText();
  forgetFileOnTap();
  watchMessages();
  dropPostsOnceShown();
  postFormsThroughOutbox();
  applyOptionsOnChange();
  holdChosenPeople();
  saveNotesOnChange();

  rememberWhatWasSeen();
  showTurnInTab();
  enableSound();
  playMoments();
  showNewTableTalk();
  scrollToTopOnNewScreen();
  runClock();
  keepScreenAwake();

  enableClosingMenus();
  runDrawer();
  rememberVeil();
  rescueFocusAfterPush();
}

startEveryPage();
if (liveElement) {
  startRoom();
}
