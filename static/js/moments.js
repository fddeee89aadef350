// Plays each moment once. This only says when: the stylesheet holds what is seen, and how long its suspense lasts.

/** How long a moment goes on after its result is out. */
const AFTERGLOW_MS = 2600;

/** The root's "data-playing" names the scene, and "data-suspense" is set until the result is out. */
const stageMarks = document.documentElement.dataset;

let momentTimer = 0;
let momentBegan = 0;

/** What the page had when it loaded counts as played. */
let playedMoment = '';

function playMoments() {
  playedMoment = readGameState().moment;
  // Unlike a listener to pushes, an observer is sure to run before the result is painted.
  new MutationObserver(playNewMoment).observe(mustQuery('#live'), { subtree: true, attributeFilter: ['data-moment'] });
  // Whoever acts has seen enough.
  document.addEventListener('click', skipMoment);
  document.addEventListener('keydown', endMoment);
}

function playNewMoment() {
  const { moment, outcome } = readGameState();
  if (!moment || moment === playedMoment) {
    return;
  }
  endMoment();
  playedMoment = moment;
  momentBegan = performance.now();
  const [mood, scene] = moment.split(' ');
  Object.assign(stageMarks, { playing: scene, suspense: '' });
  // A field keeps the focus after its message has gone.
  if (!isTyping() || !(/** @type {HTMLInputElement} */ (document.activeElement).value)) {
    query('.spotlit')?.scrollIntoView({ block: 'nearest' });
  }
  playTune(`${scene}-suspense`);
  const suspenseMs = Number(getComputedStyle(document.documentElement).getPropertyValue('--suspense'));
  momentTimer = setTimeout(() => {
    delete stageMarks.suspense;
    playTune(scene, outcome, mood);
    momentTimer = setTimeout(endMoment, AFTERGLOW_MS);
  }, suspenseMs);
}

/** @param {MouseEvent} tap one that comes at once was meant for the move that began the moment */
function skipMoment(tap) {
  if (tap.timeStamp < momentBegan + REACTION_MS) {
    return;
  }
  if ('suspense' in stageMarks || targetOf(tap).closest('#curtain')) {
    ignoreSecondTap();
  }
  endMoment();
}

function endMoment() {
  clearTimeout(momentTimer);
  delete stageMarks.playing;
  delete stageMarks.suspense;
}
