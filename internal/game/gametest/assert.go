package gametest

import (
	"errors"
	"testing"

	"hushword/internal/game"
)

// Refused ends the test unless err is a refusal with this message. It returns the field at fault.
func Refused(t testing.TB, err error, id string) (field string) {
	t.Helper()
	refusal, ok := errors.AsType[*game.Refusal](err)
	if !ok || refusal.Message.ID != id {
		t.Fatalf("got %v, want the refusal %s", err, id)
	}
	return refusal.Field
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
