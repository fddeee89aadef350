// Short tunes and vibration, for a player who has turned them on.

import { mustQuery } from './dom.js';
import { watchGameState } from './room.js';
import { loadStored, saveStored } from './storage.js';

/** @import { GameState } from './room.js' */

/** @typedef {number[]} Tune each note's frequency in hertz, or 0 for a rest */

/** @type {Record<string, Tune | undefined>} by a moment's mood or a game's outcome, and for a turn to act */
export const TUNES = {
  good: [523, 659, 784],
  bad: [311, 233],
  plain: [440],
  turn: [587, 880],
  won: [523, 659, 784, 1047, 1319],
  lost: [294, 247, 196, 147],
};

const NOTE_SPACING_SECONDS = 0.11;

/** A buzz and a pause for each note, and for a rest. */
const NOTE_VIBRATION_MS = [60, 50];
const REST_VIBRATION_MS = [0, 110];

/** @type {AudioContext | undefined} */
let audioContext;

export function enableSound() {
  soundSwitch().checked = Boolean(loadStored('sound'));
  soundSwitch().addEventListener('change', applySoundSwitch);
  document.addEventListener('click', unlockAudio);
  // iOS suspends sound when the screen locks.
  document.addEventListener('visibilitychange', resumeAudio);
  watchGameState(playTuneForTurn);
}

function soundSwitch() {
  return /** @type {HTMLInputElement} */ (mustQuery('#sound'));
}

async function applySoundSwitch() {
  saveStored('sound', soundSwitch().checked);
  await unlockAudio();
  playTune(TUNES.turn);
}

/** Browsers allow sound only after a tap. */
async function unlockAudio() {
  // An iPhone whose ringer is off mutes a page's sound, unless the page declares it to be playback.
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (audioSession) {
    audioSession.type = soundSwitch().checked ? 'playback' : 'auto';
  }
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
function playTuneForTurn(state, previous) {
  // A moment has a tune of its own.
  if (state.isMyMove && !previous.isMyMove && (!state.moment || state.moment === previous.moment)) {
    playTune(TUNES.turn);
  }
}

/** @param {Tune | undefined} notes */
export function playTune(notes) {
  if (!notes || !audioContext || !soundSwitch().checked) {
    return;
  }
  navigator.vibrate?.(notes.flatMap((note) => (note ? NOTE_VIBRATION_MS : REST_VIBRATION_MS)));
  // Notes given to a suspended context would wait, and all sound at once when it resumes.
  if (audioContext.state !== 'running') {
    return;
  }
  for (const [index, frequency] of notes.entries()) {
    if (frequency) {
      playNote(audioContext, frequency, audioContext.currentTime + index * NOTE_SPACING_SECONDS);
    }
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
