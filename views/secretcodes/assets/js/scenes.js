// The tunes of Secret Codes' turning points, on phones and on the television.

import { describeScenes } from 'static/js/moments.js';

describeScenes('secret-codes', {
  assassin: { tune: [156, 147, 0, 110, 104, 98] },
  'last-token': { tune: [880, 0, 880, 0, 659] },
  'sudden-death': { tune: [131, 131, 0, 0, 131, 131, 0, 0, 185] },
});
