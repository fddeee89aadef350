// The room that this page shows, and what the server last said about its game.

/** The element that pushes update. Pages outside a room have none. */
const liveElement = query('#live');

/** The room's address, such as "/r/TBPH". */
const roomPath = liveElement?.dataset.path ?? '';

/**
 * @typedef {object} GameState
 * @property {string} phase "lobby", "over", or one of the game's own
 * @property {boolean} isMyMove
 * @property {string} moment names the latest thing that happened, and changes with the next
 * @property {string} mood how that went: "good", "bad" or "plain"
 * @property {string} outcome "won" or "lost", once the game has ended that way for this viewer
 */

/** @returns {GameState} */
function readGameState() {
  const { phase = '', mine, moment = '', outcome = '' } = mustQuery('#state').dataset;
  return { phase, isMyMove: mine !== undefined, moment, mood: moment.split(' ')[0], outcome };
}

/**
 * Calls the listener now and after every push. The first call has the same state twice, so a reload is no news.
 * @param {(state: GameState, previous: GameState) => void} listener
 */
function watchGameState(listener) {
  let previous = readGameState();
  nowAndAfterPush(() => {
    const state = readGameState();
    listener(state, previous);
    previous = state;
  });
}

/**
 * @param {GameState} state
 * @param {GameState} previous
 */
function isNewMoment(state, previous) {
  return state.moment !== '' && state.moment !== previous.moment;
}

/** Without htmx, a refused post is answered with the whole page. A reload of that must not post again. */
function resetAddressToRoom() {
  history.replaceState(null, '', roomPath);
}
