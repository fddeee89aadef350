// The tab's title and icon say when it is this player's move, for someone who is looking at a video call.

import { mustQuery } from './dom.js';
import { noticeTexts } from './messages.js';
import { pollIfDue } from './polling.js';
import { watchGameState } from './room.js';

/** A tab in the background has no stream, and asks this often. */
const BACKGROUND_POLL_MS = 10_000;

export function showTurnInTab() {
  const title = mustQuery('title').dataset.plain ?? '';
  const icon = mustQuery('[rel=icon]');
  watchGameState(({ isMyMove, phase }) => {
    const isUp = isMyMove && phase !== 'lobby';
    document.title = isUp ? `● ${noticeTexts().turn} · ${title}` : title;
    const href = icon.dataset[isUp ? 'mine' : 'plain'] ?? '';
    // Setting it makes a browser fetch it.
    if (icon.getAttribute('href') !== href) {
      icon.setAttribute('href', href);
    }
  });
  setInterval(() => document.hidden && pollIfDue(), BACKGROUND_POLL_MS);
}
