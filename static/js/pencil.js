// Secret Codes: a pencil mark shows from the tap on, as pending until the server holds it.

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

/** @param {Post} post */
function isMarkShown(post) {
  return isMarkHeld(pencilledCard(post)) === post.body.has('on');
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
