// The card that a guesser has chosen and not yet confirmed.

import { echoChoice } from 'static/js/choices.js';
import { delegate, fieldValue, formOf, mustQuery, query, queryAll, queryFields, queryForm } from 'static/js/dom.js';
import { showRefusal } from 'static/js/messages.js';
import { nowAndAfterPush } from 'static/js/pushes.js';

export function watchCardChoice() {
  nowAndAfterPush(() => uncheckCards('[name=card]:disabled'));
  delegate('change', '[name=card]', echoChosenCard);
  delegate('click', '[data-card]', explainClosedCard);
}

/** Picks up the chosen card, and names it on the button. */
function echoChosenCard() {
  const form = queryForm('form.guess');
  const chosen = form && query(`[data-card="${fieldValue(form, 'card')}"]`);
  for (const face of queryAll('[data-card] > .card')) {
    face.classList.toggle('held', face.parentElement === chosen);
  }
  if (form) {
    echoChoice(form, chosen?.dataset.word ?? '');
  }
}

/** @param {string} selector */
function uncheckCards(selector) {
  for (const radio of queryFields(selector)) {
    radio.checked = false;
  }
  echoChosenCard();
}

/**
 * Says why a card cannot be guessed. The player no longer means the card that was chosen before, so that is unchecked.
 * @param {HTMLElement} card
 */
function explainClosedCard(card) {
  const { card: number, word = '', found } = card.dataset;
  const radio = query(`#card${number}:disabled`);
  if (!radio) {
    return;
  }
  uncheckCards('[name=card]');
  const { whyFound, whyRuledOut } = mustQuery('.grid').dataset;
  const reason = (found === undefined ? whyRuledOut : whyFound) ?? '';
  showRefusal(formOf(radio), { field: 'card', text: reason.replace('%s', () => word) });
}
