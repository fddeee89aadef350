// Where teammates guess together, a player points at the card that they have chosen. A second tap takes both back.

import { delegate, fieldValue, queryFields, queryForm } from 'static/js/dom.js';
import { addToOutbox, outbox } from 'static/js/outbox.js';

export function pointAtChosenCard() {
  delegate('click', '[name=card]', (/** @type {HTMLInputElement} */ radio) => {
    const form = queryForm('#pointing form');
    if (!form) {
      return;
    }
    const pointed = pointedCards(form);
    if (pointed.has(radio.value) && radio.value === chosenCard) {
      radio.checked = false;
      radio.dispatchEvent(new Event('change', { bubbles: true }));
    }
    chosenCard = radio.checked ? radio.value : '';
    if (chosenCard && !pointed.delete(chosenCard)) {
      postPointer(form, 'on', chosenCard);
    }
    for (const card of pointed) {
      postPointer(form, 'off', card);
    }
  });
}

/** A radio button is checked before its click is heard, so this remembers which was checked until then. */
let chosenCard = '';

/**
 * Returns the cards that the server holds the player's pointer on.
 * @param {HTMLFormElement} form
 */
function heldCards(form) {
  return new Set(queryFields('[name=off]', form).map((button) => button.value));
}

/**
 * Returns the cards that the player will point at once the outbox is empty.
 * @param {HTMLFormElement} form
 */
function pointedCards(form) {
  const cards = heldCards(form);
  for (const { choice } of outbox.filter((post) => post.form === form)) {
    if (choice?.name === 'on') {
      cards.add(choice.value);
    } else if (choice) {
      cards.delete(choice.value);
    }
  }
  return cards;
}

/**
 * Pointing decides nothing, so it is no loss if it comes too late.
 * @param {HTMLFormElement} form
 * @param {'on' | 'off'} name
 * @param {string} card
 */
function postPointer(form, name, card) {
  const body = new URLSearchParams({ match: fieldValue(form, 'match'), step: fieldValue(form, 'step'), [name]: card });
  const isShown = () => !form.isConnected || heldCards(form).has(card) === (name === 'on');
  addToOutbox({ form, url: form.action, body, choice: { name, value: card }, isShown, isRedundant: () => true });
}
