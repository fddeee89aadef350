package game

import "slices"

// Matches and rooms never change, and each shares its slices with the next. These functions leave a slice as it was.

// Append appends to a copy.
func Append[S ~[]T, T any](s S, more ...T) S { return append(slices.Clip(s), more...) }

// Without returns s less the elements that match, or nil if none is left.
func Without[S ~[]T, T any](s S, match func(T) bool) S {
	if !slices.ContainsFunc(s, match) {
		return s
	}
	if rest := slices.DeleteFunc(slices.Clone(s), match); len(rest) > 0 {
		return rest
	}
	return nil
}

// Find returns the first element that matches, or the zero value.
func Find[T any](s []T, match func(T) bool) (found T) {
	if i := slices.IndexFunc(s, match); i >= 0 {
		return s[i]
	}
	return found
}
