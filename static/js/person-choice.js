// The person whom the host has chosen to remove, or to make the host. The list changes as people come and go,
// and the choice must never slip to somebody else.

import { delegate, formOf, mustQuery, query, queryFields } from './dom.js';
import { clearRefusals, showAlert } from './messages.js';
import { nowAndAfterPush } from './pushes.js';

/** @import { Refusal } from './refusals.js' */

const PERSON_LIST = 'select[name=player]';

/** @type {WeakMap<HTMLFormElement, string>} the seat that was chosen in each form */
const chosenPeople = new WeakMap();

export function holdChosenPeople() {
  delegate('change', PERSON_LIST, rememberChosenPerson);
  nowAndAfterPush(() => queryFields(PERSON_LIST).forEach(showChosenPerson));
}

/** @param {HTMLInputElement} list */
function rememberChosenPerson(list) {
  chosenPeople.set(formOf(list), list.value);
}

/** @param {HTMLInputElement} list */
function showChosenPerson(list) {
  const form = formOf(list);
  const seat = chosenPeople.get(form) ?? '';
  const hasLeft = !query(`[value="${seat}"]`, list);
  list.value = hasLeft ? '' : seat;
  const slot = mustQuery('[data-slot]', form);
  if (hasLeft && !slot.textContent) {
    showAlert(slot, list.dataset.gone);
  }
}

/**
 * @param {HTMLFormElement} form
 * @returns {Refusal | null}
 */
export function nobodyChosenRefusal(form) {
  const [list] = queryFields(PERSON_LIST, form);
  if (!list || list.value) {
    return null;
  }
  return { field: list.name, text: (chosenPeople.get(form) ? list.dataset.gone : list.dataset.nobody) ?? '' };
}

/** @param {HTMLFormElement} form */
export function forgetChosenPerson(form) {
  for (const list of queryFields(PERSON_LIST, form)) {
    chosenPeople.delete(form);
    list.value = '';
    clearRefusals(form);
  }
}
