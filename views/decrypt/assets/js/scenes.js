// Decrypt's tunes, on phones and on the television.

import { describeScenes } from 'static/js/moments.js';

describeScenes('decrypt', {
  reveal: { suspenseTune: [0, 0, 0, 0, 392, 0, 0, 0, 0, 0, 440, 0, 0, 0, 0, 0, 494] },
  uncover: { tune: [659, 784, 988], isEpilogue: true },
});
