// Scrolls to what is new: a fold that is opened, or the top of the page for a new game, its end, a turn to act and a step of a lesson.

import { delegate, isTyping, query } from './dom.js';
import { watchGameState } from './room.js';
import { ignoreSecondTapIn } from './tap-guard.js';

/** @import { GameState } from './room.js' */

const PHASES_BETWEEN_GAMES = ['lobby', 'over'];

/** The page's scroll-padding keeps the fold clear of what is fixed. A push can fire "toggle" too, so this hears the tap. */
export function scrollToOpenedFolds() {
  delegate('click', '.fold > summary, #lobby summary', (summary, event) => {
    const fold = /** @type {HTMLDetailsElement} */ (summary.parentElement);
    if (!fold.open && !event.defaultPrevented) {
      event.preventDefault();
      const tapped = summary.getBoundingClientRect();
      fold.open = true;
      fold.scrollIntoView({ block: 'nearest' });
      ignoreSecondTapIn(tapped);
    }
  });
}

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
