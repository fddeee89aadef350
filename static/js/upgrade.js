// After an upgrade, pushes hold markup that was written for another script and stylesheet. A reload fetches those.

import { query, queryFields } from './dom.js';
import { isOffline } from './messages.js';
import { outbox } from './outbox.js';

const UPGRADE_CHECK_MS = 500;

export function reloadAfterUpgrade() {
  const readAssets = () => query('#stage')?.dataset.assets;
  const ownAssets = readAssets();
  const check = setInterval(() => {
    const isOutdated = (readAssets() ?? ownAssets) !== ownAssets;
    if (isOutdated && !isOffline() && !wouldReloadLoseWork()) {
      clearInterval(check);
      location.reload();
    }
  }, UPGRADE_CHECK_MS);
}

/** kept-text.js brings back the text of the other fields. */
function wouldReloadLoseWork() {
  const unkeptFields = queryFields('textarea, [type=file], input[dir]:not([data-keep])');
  return outbox.length > 0 || unkeptFields.some((field) => field.value !== field.defaultValue);
}
