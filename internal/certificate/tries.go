package certificate

import (
	"encoding/json"
	"os"
	"path/filepath"
	"time"
)

// pauses follow the first, second and later tries that fail. Let's Encrypt allows a name five failed challenges
// and one more every 12 minutes, and a try has two. The first pause is none, so that a quick mend needs no wait.
var pauses = []time.Duration{0, 15 * time.Minute, 30 * time.Minute, time.Hour, 2 * time.Hour, 4 * time.Hour}

// unansweredPause is the longest pause after a try that did not reach the authority.
const unansweredPause = time.Minute

// tries is the record of the orders that have not given a certificate. It is a
// file, because a supervisor starts a failed server again every few seconds.
type tries struct {
	path string

	Count   int
	Last    time.Time
	Pause   time.Duration
	Failure string
}

// readTries takes a missing or damaged record for an empty one.
func readTries(path string) *tries {
	t := &tries{path: path}
	data, err := os.ReadFile(path)
	if err != nil || json.Unmarshal(data, t) != nil || t.Count < 0 {
		return &tries{path: path}
	}
	return t
}

// pause returns how much of the pause is left. A clock that was put back does not lengthen it.
func (t *tries) pause(now time.Time) time.Duration { return t.Pause - max(now.Sub(t.Last), 0) }

func (t *tries) begin(now time.Time) error {
	t.Last, t.Pause, t.Failure = now, pauses[min(t.Count, len(pauses)-1)], "the last try was interrupted"
	t.Count++
	return t.write()
}

func (t *tries) fail(now time.Time, f failure) error {
	t.Last, t.Pause, t.Failure = now, max(t.Pause, f.retryAfter), f.sentence
	if f.unanswered {
		// Only the first such try is counted, so that a long outage does not lengthen later pauses.
		t.Pause, t.Count = min(t.Pause, unansweredPause), max(t.Count-1, 1)
	}
	return t.write()
}

func (t *tries) forget() error { return os.Remove(t.path) }

func (t *tries) write() error {
	data, err := json.Marshal(t)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(t.path), 0o700); err != nil {
		return err
	}
	return os.WriteFile(t.path, data, 0o600)
}
