// Secret Codes' own script: the tunes of its turning points, and a side's shared clue. The grid's script does the rest.

import './scenes.js';
import { shareClueWithSide } from './shared-clue.js';

shareClueWithSide();
