package room

import "hushword/internal/game"

// A game takes about 10 KB and under a hundred moves, so these are met only on purpose.
// Nothing is deleted to make space. docs/hosting.md states them.
const (
	maxStoredBytes = 64 << 20 // of all of a room's matches
	maxMoves       = 10_000   // in one match, talk included
)

// checkSpaceToDeal lets a match that has begun be played to its end.
func (s *State) checkSpaceToDeal() error {
	if s.settings.StoredBytes+s.matchBytes >= maxStoredBytes {
		return ErrRoomFull.With(game.Details{N: maxStoredBytes >> 20})
	}
	return nil
}

// checkSpaceToMove leaves the host able to end the match.
func (s *State) checkSpaceToMove() error {
	if s.moves >= maxMoves {
		return ErrMatchFull.With(game.Details{N: maxMoves})
	}
	return nil
}
