// The room that this page shows, and what the server last said about its game.

import { query } from './dom.js';
import { nowAndAfterPush } from './pushes.js';

/** The element that pushes update. Pages outside a room have none. */
export const liveElement = query('#live');

/** The room's address, such as "/r/TBPH". */
export const roomPath = liveElement?.dataset.path ?? '';

/**
 * @typedef {object} GameState
 * @property {string} game its id
 * @property {string} phase "lobby", "over", or one of the game's own
 * @property {boolean} isMyMove
 * @property {string} moment the mood, scene and number of the latest thing that happened, or nothing
 * @property {string} outcome "won" or "lost", once the game has ended that way for this viewer
 */

/** @returns {GameState} */
export function readGameState() {
  const { game = '', phase = '', mine, moment = '', outcome = '' } = query('#state')?.dataset ?? {};
  return { game, phase, isMyMove: mine !== undefined, moment, outcome };
}

/**
 * Calls the listener now and after every push. The first call has the same state twice, so a reload is no news.
 * @param {(state: GameState, previous: GameState) => void} listener
 */
export function watchGameState(listener) {
  let previous = readGameState();
  nowAndAfterPush(() => {
    const state = readGameState();
    listener(state, previous);
    previous = state;
  });
}

/** Without htmx, a refused post is answered with the whole page. A reload of that must not post again. */
export function resetAddressToRoom() {
  history.replaceState(null, '', roomPath);
}
