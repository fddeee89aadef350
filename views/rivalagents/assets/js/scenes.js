// The tune of Rival Agents' assassin, on phones and on the television.

import { describeScenes } from 'static/js/moments.js';

describeScenes('rival-agents', { assassin: { tune: [196, 185, 0, 131, 123, 0, 98] } });
