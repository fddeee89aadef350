// Short tunes and vibration, for a player who has turned them on.

/** @type {Record<string, number[] | undefined>} each note's frequency in hertz, by mood, outcome or "turn" */
const TUNES = {
  good: [523, 659, 784],
  bad: [311, 233],
  plain: [440],
  turn: [587, 880],
  won: [523, 659, 784, 1047, 1319],
  lost: [294, 247, 196, 147],
};

const NOTE_SPACING_SECONDS = 0.11;

/** A buzz and a pause for each note. */
const NOTE_VIBRATION_MS = [60, 50];

/** @type {AudioContext | undefined} */
let audioContext;

function enableSound() {
  soundSwitch().checked = Boolean(loadStored('sound'));
  soundSwitch().addEventListener('change', applySoundSwitch);
  document.addEventListener('click', unlockAudio);
  // iOS suspends sound when the screen locks.
  document.addEventListener('visibilitychange', resumeAudio);
  watchGameState(playTuneForNews);
}

function soundSwitch() {
  return /** @type {HTMLInputElement} */ (mustQuery('#sound'));
}

async function applySoundSwitch() {
  saveStored('sound', soundSwitch().checked);
  await unlockAudio();
  playTune('turn');
}

/** Browsers allow sound only after a tap. */
async function unlockAudio() {
  if (soundSwitch().checked) {
    audioContext ??= new AudioContext();
    await resumeAudio();
  }
}

async function resumeAudio() {
  if (!document.hidden) {
    await audioContext?.resume().catch(() => {
      // A call has the speaker. The next tap tries again.
    });
  }
}

/**
 * @param {GameState} state
 * @param {GameState} previous
 */
function playTuneForNews(state, previous) {
  if (isNewMoment(state, previous)) {
    playTune(state.outcome in TUNES ? state.outcome : state.mood);
  } else if (state.isMyMove && !previous.isMyMove) {
    playTune('turn');
  }
}

/** @param {string} name */
function playTune(name) {
  const notes = TUNES[name];
  if (!notes || !audioContext || !soundSwitch().checked) {
    return;
  }
  navigator.vibrate?.(notes.flatMap(() => NOTE_VIBRATION_MS));
  // Notes given to a suspended context would wait, and all sound at once when it resumes.
  if (audioContext.state !== 'running') {
    return;
  }
  for (const [index, frequency] of notes.entries()) {
    playNote(audioContext, frequency, audioContext.currentTime + index * NOTE_SPACING_SECONDS);
  }
}

/**
 * @param {AudioContext} audio
 * @param {number} frequency
 * @param {number} start in seconds, on the context's clock
 */
function playNote(audio, frequency, start) {
  const tone = new OscillatorNode(audio, { frequency, type: 'triangle' });
  const volume = new GainNode(audio, { gain: 0.18 });
  // A note that stops without fading ends in a click.
  volume.gain.setTargetAtTime(0, start + 0.05, 0.06);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + 0.4);
}
