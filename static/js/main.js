// Starts the script. Both games can be played without any of it.
//
// static.go joins the files of this folder into one function, so they share their top-level names and import nothing.
// The other files only declare things. Listeners to one event, or to pushes, run in the order in which they start here.

function startEveryPage() {
  configureHtmx();
  guardTaps();
  markPlainFormsBusy();
  revealRefusalOnLoad();
  leaveKeysToInputMethod();
  enableEnterForNextField();
  keepFieldAboveKeyboard();
  keepNameAcrossLanguages();
  startHeartbeat();
  enableSharing();
  showLocalTimes();
}

function startRoom() {
  resetAddressToRoom();
  watchConnection();
  reloadAfterUpgrade();

  keepUnsentText();
  forgetFileOnTap();
  tendMessages();
  watchOutbox();
  postFormsThroughOutbox();
  postSharedControlsOnChange();
  holdChosenPeople();
  watchCardChoice();
  saveNotesOnChange();
  enableDigitKeys();
  echoChoicesOnButtons();

  rememberWhatWasSeen();
  showTurnInTab();
  enableSound();
  playMoments();
  scrollToTopOnNewScreen();
  runClock();
  keepScreenAwake();

  enableClosingMenus();
  rememberVeil();
  rescueFocusAfterPush();
}

startEveryPage();
if (liveElement) {
  startRoom();
}
