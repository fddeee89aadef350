// Secret Codes' own script: the tunes of its turning points, and a side's shared clue. The grid's script does the rest.

import { describeScenes } from 'static/js/moments.js';
import { shareClueWithSide } from './shared-clue.js';

shareClueWithSide();

describeScenes('secret-codes', {
  assassin: { tune: [156, 147, 0, 110, 104, 98] },
  'last-token': { tune: [880, 0, 880, 0, 659] },
  'sudden-death': { tune: [131, 131, 0, 0, 131, 131, 0, 0, 185] },
});
