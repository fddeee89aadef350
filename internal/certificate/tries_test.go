package certificate

import (
	"path/filepath"
	"testing"
	"time"
)

// restartLoop fails every try of a server that a supervisor restarts for a day, and returns when each was made.
func restartLoop(t *testing.T, path string, f failure) (made []time.Duration) {
	began := time.Date(2027, time.January, 1, 0, 0, 0, 0, time.UTC)
	for now := began; now.Sub(began) < 24*time.Hour; now = now.Add(2 * time.Second) {
		record := readTries(path)
		now = now.Add(max(record.pause(now), 0))
		if record.begin(now) != nil || record.fail(now, f) != nil {
			t.Fatal("cannot write the record")
		}
		made = append(made, now.Sub(began))
	}
	return made
}

func TestARestartLoopStaysWithinTheLimitOnFailedChallenges(t *testing.T) {
	made := restartLoop(t, filepath.Join(t.TempDir(), "tries"), failure{})
	for i, at := range made {
		if failed, allowed := 2*(i+1), 5+int(at/(12*time.Minute)); failed > allowed {
			t.Errorf("after %v, %d challenges have failed and %d may", at, failed, allowed)
		}
	}
	if made[1] != 2*time.Second || len(made) < 8 {
		t.Errorf("the tries were at %v, want the second at once, and no giving up", made)
	}
}

func TestTheAuthoritysOwnPauseIsKept(t *testing.T) {
	if made := restartLoop(t, filepath.Join(t.TempDir(), "tries"), failure{retryAfter: 20 * time.Hour}); made[1] != 20*time.Hour {
		t.Errorf("the tries were at %v", made)
	}
}

func TestAnOutageIsTriedEveryMinuteAndLengthensNoLaterPause(t *testing.T) {
	path := filepath.Join(t.TempDir(), "tries")
	made := restartLoop(t, path, failure{unanswered: true})
	if gap := made[len(made)-1] - made[len(made)-2]; gap != time.Minute || readTries(path).Count != 1 {
		t.Errorf("the last gap is %v, and %d tries count", gap, readTries(path).Count)
	}
}

func TestARenewalIsOverdueSoonAfterItWasDue(t *testing.T) {
	from := time.Now()
	for _, c := range []struct {
		life, age int
		want      bool
	}{{90, 61, false}, {90, 64, true}, {45, 31, false}, {45, 32, true}, {365, 330, false}, {365, 340, true}} {
		if renewalIsOverdue(from, from.AddDate(0, 0, c.life), from.AddDate(0, 0, c.age)) != c.want {
			t.Errorf("%+v is judged otherwise", c)
		}
	}
}
