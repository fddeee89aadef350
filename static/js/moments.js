// Plays each moment once. This only says when: the stylesheet holds what is seen, and how long its suspense lasts.

import { isTyping, mustQuery, query, targetOf } from './dom.js';
import { readGameState } from './room.js';
import { playTune, TUNES } from './sound.js';
import { ignoreSecondTap, REACTION_MS } from './tap-guard.js';

/** @import { Tune } from './sound.js' */

/**
 * @typedef {object} Scene what a game adds to one of its scenes, beyond the styles
 * @property {Tune} [suspenseTune] plays until the result is out
 * @property {Tune} [tune] plays with the result, in place of the tune for the outcome or the mood
 * @property {boolean} [isEpilogue] it plays once the game's ending is on the screen, and leaves that there
 */

/** @type {Record<string, Record<string, Scene | undefined> | undefined>} by game, and then by name */
const scenes = {};

/** How long a moment goes on after its result is out. */
const AFTER_RESULT_MS = 2600;

/** The root's "data-playing" names the scene, and "data-suspense" is set until the result is out. */
const rootMarks = document.documentElement.dataset;

let momentTimer = 0;
let momentBegan = 0;

/** What the page had when it loaded counts as played. */
let playedMoment = '';

/**
 * @param {string} game its id
 * @param {Record<string, Scene>} described by the scene's name
 */
export function describeScenes(game, described) {
  scenes[game] = described;
}

export function playMoments() {
  playedMoment = readGameState().moment;
  // Unlike a listener to pushes, an observer is sure to run before the result is painted.
  new MutationObserver(playNewMoment).observe(mustQuery('#live'), { subtree: true, attributeFilter: ['data-moment'] });
  // A tap or a key ends the moment, so that it never holds a player up.
  document.addEventListener('click', skipMoment);
  document.addEventListener('keydown', endMoment);
}

function playNewMoment() {
  const { game, moment, outcome } = readGameState();
  if (!moment) {
    // The next move has taken away what the moment was showing.
    endMoment();
    return;
  }
  if (moment === playedMoment) {
    return;
  }
  endMoment();
  playedMoment = moment;
  momentBegan = performance.now();
  const [mood, name] = moment.split(' ');
  const { suspenseTune, tune, isEpilogue = false } = scenes[game]?.[name] ?? {};
  Object.assign(rootMarks, { playing: name, suspense: '' });
  document.documentElement.toggleAttribute('data-epilogue', isEpilogue);
  // A field keeps the focus after its message has gone.
  if (!isTyping() || !(/** @type {HTMLInputElement} */ (document.activeElement).value)) {
    query('.spotlit')?.scrollIntoView({ block: 'nearest' });
  }
  playTune(suspenseTune);
  const suspenseMs = Number(getComputedStyle(document.documentElement).getPropertyValue('--suspense'));
  momentTimer = setTimeout(() => {
    delete rootMarks.suspense;
    playTune(tune ?? TUNES[outcome] ?? TUNES[mood]);
    momentTimer = setTimeout(endMoment, AFTER_RESULT_MS);
  }, suspenseMs);
}

/** @param {MouseEvent} tap is ignored if it comes at once, as the second tap of the move that began the moment */
function skipMoment(tap) {
  if (tap.timeStamp < momentBegan + REACTION_MS) {
    return;
  }
  if ('suspense' in rootMarks || targetOf(tap).closest('#curtain')) {
    ignoreSecondTap();
  }
  endMoment();
}

function endMoment() {
  clearTimeout(momentTimer);
  delete rootMarks.playing;
  delete rootMarks.epilogue;
  delete rootMarks.suspense;
}
