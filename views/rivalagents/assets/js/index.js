// Rival Agents' own script: the tune of its assassin. The grid's script does the rest.

import './scenes.js';
