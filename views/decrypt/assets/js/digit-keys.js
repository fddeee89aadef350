// Picking digits by keyboard.
//
// A browser's arrow keys would pick each digit that they pass, and take it from another clue, so here they only move.
// Enter would send the answer unconfirmed, so it picks.

import { delegate, fieldValue, formOf, query, queryFields } from 'static/js/dom.js';

/** @type {Record<string, number | undefined>} */
const ARROW_STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

export function enableDigitKeys() {
  delegate('keydown', '[data-draft] input', handleDigitKey);
  delegate('keyup', '[data-draft] input', liftUnplacedSlip);
}

/**
 * Tab takes the slip that it reaches in hand, so that the largest slip is the one that a key would place.
 * @param {HTMLInputElement} radio
 * @param {KeyboardEvent} event
 */
function liftUnplacedSlip(radio, event) {
  if (event.key === 'Tab' && !fieldValue(formOf(radio), radio.name)) {
    query(`.lift[name="${radio.name}"]`, formOf(radio))?.click();
  }
}

/**
 * @param {HTMLInputElement} radio
 * @param {KeyboardEvent} event
 */
function handleDigitKey(radio, event) {
  const step = ARROW_STEPS[event.key];
  if (step) {
    event.preventDefault();
    focusNeighbouringDigit(radio, step);
  } else if (event.key === 'Enter') {
    event.preventDefault();
    radio.click();
  }
}

/**
 * @param {HTMLInputElement} radio
 * @param {number} step
 */
function focusNeighbouringDigit(radio, step) {
  const row = queryFields(`[name="${radio.name}"]`, formOf(radio));
  row[(row.indexOf(radio) + step + row.length) % row.length].focus();
}
