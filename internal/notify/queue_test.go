package notify

import (
	"testing"
	"time"
)

func TestAServiceThatHangsFillsOnlyItsOwnShareOfABoundedQueue(t *testing.T) {
	q, hanging, sound := newQueue(), host{name: "hanging"}, host{name: "sound"}
	for q.hasSpace(2) {
		q.add([]*delivery{{host: hanging}})
	}
	q.add([]*delivery{{host: sound}})
	if len(q.waiting) != maxQueued {
		t.Fatalf("the queue holds %d", len(q.waiting))
	}
	due := q.takeDue(time.Time{})
	if len(due) != maxSendingToHost+1 || due[maxSendingToHost].host != sound || len(q.takeDue(time.Time{})) != 0 {
		t.Errorf("%d messages are sent at once", len(due))
	}
}
