// A new game, its end, a turn to act and a step of a lesson all begin at the top of the page.

import { isTyping, query } from './dom.js';
import { watchGameState } from './room.js';

/** @import { GameState } from './room.js' */

const PHASES_BETWEEN_GAMES = ['lobby', 'over'];

export function scrollToTopOnNewScreen() {
  watchGameState((state, previous) => {
    if (isNewScreen(state, previous) && !isTyping()) {
      window.scrollTo(0, 0);
    }
  });
}

/**
 * @param {GameState} state
 * @param {GameState} previous
 */
function isNewScreen(state, previous) {
  if (state.phase === previous.phase) {
    return false;
  }
  const between = PHASES_BETWEEN_GAMES.includes(state.phase) || PHASES_BETWEEN_GAMES.includes(previous.phase);
  return state.isMyMove || between || query('#coach') !== null;
}
