// Starts the script for a grid of cards and the clue's form.

import { query } from 'static/js/dom.js';
import { beforePost } from 'static/js/outbox.js';
import { liveElement } from 'static/js/room.js';
import { watchCardChoice } from './card-choice.js';
import { keepMeantCards } from './meant-cards.js';
import { enablePencil } from './pencil.js';
import { pointAtChosenCard } from './pointing.js';

/** @import { Post } from 'static/js/outbox.js' */

/**
 * A clue that is on the page, or a guess at a card that has been turned or marked, is no loss if it comes too late.
 * @param {Post} post
 */
function recogniseRepeats(post) {
  const { form, body } = post;
  if (form.matches('.guess')) {
    const card = `#c${body.get('card')}`;
    post.isRedundant = () => query(`${card}[data-found], ${card}.fatal, ${card} .mark`) !== null;
  } else if (body.has('word')) {
    post.isRedundant = () => query('.clue')?.dataset.clue === String(body.get('word')).trim();
  }
}

if (liveElement) {
  beforePost(recogniseRepeats);
  watchCardChoice();
  pointAtChosenCard();
  keepMeantCards();
  enablePencil();
}
