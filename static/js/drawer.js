// The chats' drawer is a <details>, which opens by itself. This keeps it open where there is room beside the game,
// and elsewhere shuts it when the player turns back to the game.

import { query, targetOf } from './dom.js';
import { nowAndAfterPush } from './pushes.js';

/** The same size as in drawer.css. */
const besideTheGame = matchMedia('(min-width: 66rem) and (min-height: 30.01rem)');

export function runDrawer() {
  nowAndAfterPush(() => besideTheGame.matches && setOpen(true));
  besideTheGame.addEventListener('change', () => setOpen(besideTheGame.matches));
  document.addEventListener('click', followAttention);
  document.addEventListener('focusin', followAttention);
  document.addEventListener('keydown', (event) => {
    if (event.key === 'Escape' && targetOf(event)?.closest('#drawer') && !besideTheGame.matches) {
      query('#drawer > summary')?.focus();
      setOpen(false);
    }
  });
}

/** @param {Event} event */
function followAttention(event) {
  const target = targetOf(event);
  if (target?.closest('#talk-news')) {
    setOpen(true);
  } else if (target?.closest('#stage') && !besideTheGame.matches) {
    setOpen(false);
  }
}

/** @param {boolean} open */
function setOpen(open) {
  query('#drawer')?.toggleAttribute('open', open);
}
