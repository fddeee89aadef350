package hushtest

import (
	"errors"
	"testing"

	"hushword/internal/game"
)

// Must ends the test at an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Refused ends the test unless err is this refusal, and returns its details.
func Refused(t testing.TB, err error, want *game.Refusal) game.Details {
	t.Helper()
	refusal, ok := errors.AsType[*game.Refusal](err)
	if !ok || !refusal.Is(want) {
		t.Fatalf("got %v, want %v", err, want)
	}
	return refusal.Details
}

// Equal ends the test unless got is want.
func Equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

// Even fails unless the counts could have come from equally likely choices. The
// bound on chi-squared is five standard deviations above its mean.
func Even[K comparable](t testing.TB, what string, counts map[K]int, choices int) {
	t.Helper()
	Equal(t, what+": different results", len(counts), choices)
	var total, chi float64
	for _, n := range counts {
		total += float64(n)
	}
	mean, freedom := total/float64(choices), float64(choices-1)
	for _, n := range counts {
		chi += (float64(n) - mean) * (float64(n) - mean) / mean
	}
	if excess := chi - freedom; excess > 0 && excess*excess > 25*2*freedom {
		t.Errorf("%s is uneven: chi-squared is %.0f over %d choices", what, chi, choices)
	}
}

// Slow marks a test that go test -short leaves out.
func Slow(t testing.TB, why string) {
	t.Helper()
	if testing.Short() {
		t.Skip(why)
	}
}
