// Rival Agents' own script: the tune of its assassin. The grid's script does the rest.

import { describeScenes } from 'static/js/moments.js';

describeScenes('rival-agents', { assassin: { tune: [196, 185, 0, 131, 123, 0, 98] } });
