package hushtest

import (
	"net/http"
	"strings"
	"testing"
)

// Shows fails unless a page says these phrases.
func Shows(t testing.TB, p *Page, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(p.Text(), phrase) {
			t.Errorf("the page does not say %q, but: %.900s", phrase, p.Text())
		}
	}
}

// Hides fails if a page holds a secret. It looks at the source, where a curious player would.
func Hides(t testing.TB, p *Page, secrets ...string) {
	t.Helper()
	for _, secret := range secrets {
		if at := strings.Index(p.Source, secret); at >= 0 {
			t.Errorf("the source holds %q: %.200s", secret, p.Source[max(0, at-80):])
		}
	}
}

// Answers fails unless a post was refused with this status, for a reason that holds this text.
func Answers(t testing.TB, answer *Page, status int, reason string) {
	t.Helper()
	if answer.Status != status || answer.Alert() == "" || !strings.Contains(answer.Alert(), reason) {
		t.Errorf("got %d %q, want %d with %q", answer.Status, answer.Alert(), status, reason)
	}
}

// Accepted ends the test unless a post was accepted.
func Accepted(t testing.TB, answer *Page) {
	t.Helper()
	if answer.Status != http.StatusSeeOther {
		t.Fatalf("got %d %q, want 303", answer.Status, answer.Alert())
	}
}

// ChangesNothing checks that every phone sees the same page before and after.
func ChangesNothing(t testing.TB, party Party, do func()) {
	t.Helper()
	before := party.Views()
	do()
	for i, after := range party.Views() {
		if after.Source != before[i].Source {
			t.Errorf("%s's page changed from\n%s\nto\n%s", party[i].Name, before[i].Text(), after.Text())
		}
	}
}
