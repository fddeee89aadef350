// A pencil mark shows from the tap on, as pending until the server holds it.

import { query, queryAll } from 'static/js/dom.js';
import { beforePost, outbox, watchOutbox } from 'static/js/outbox.js';
import { watchGameState } from 'static/js/room.js';

/** @import { Post } from 'static/js/outbox.js' */
/** @import { GameState } from 'static/js/room.js' */

export function enablePencil() {
  beforePost((post) => {
    if (isPencilPost(post)) {
      post.isShown = () => isMarkHeld(pencilledCard(post)) === post.body.has('on');
    }
  });
  watchOutbox(showPendingMarks);
  watchGameState(putPencilAway);
}

/** @param {Post} post */
function isPencilPost({ form }) {
  return form.matches('.pencils');
}

/**
 * @param {Post} post
 * @returns {string} the number of the card that it marks or erases
 */
function pencilledCard({ body }) {
  return String(body.get('on') ?? body.get('off'));
}

/** @param {string} card */
function isMarkHeld(card) {
  return query(`#pencil${card}[aria-pressed=true]`) !== null;
}

function showPendingMarks() {
  const posts = outbox.filter(isPencilPost);
  for (const card of queryAll('[data-card]')) {
    const number = card.dataset.card ?? '';
    const latest = posts.filter((post) => pencilledCard(post) === number).pop();
    const isWanted = latest ? latest.body.has('on') : isMarkHeld(number);
    const button = query(`#pencil${number}`);
    // Another tap undoes what the player sees, whether or not the server holds that yet.
    button?.setAttribute('name', isWanted ? 'off' : 'on');
    if (button && isWanted !== isMarkHeld(number)) {
      card.dataset.pending = isWanted ? 'on' : 'off';
    } else {
      delete card.dataset.pending;
    }
  }
}

/**
 * Once it is the player's move, a tap on a card is meant as a guess and not as a mark.
 * @param {GameState} state
 * @param {GameState} previous
 */
function putPencilAway(state, previous) {
  if (state.isMyMove && !previous.isMyMove) {
    query('#pencil')?.removeAttribute('open');
  }
}
