// The status line shakes at bad news.

const SHAKE_MS = 350;

function shakeOnBadNews() {
  watchGameState((state, previous) => {
    if (isNewMoment(state, previous) && state.mood === 'bad') {
      shakeStatus();
    }
  });
}

function shakeStatus() {
  if (!matchMedia('(prefers-reduced-motion)').matches) {
    mustQuery('#status').animate({ translate: ['0', '-6px', '6px', '-3px', '0'] }, SHAKE_MS);
  }
}
