package handlers

import (
	"errors"

	"hushword/handlers/guard"
	"hushword/internal/live"
	"hushword/internal/quota"
)

// roomFinder looks rooms up by their codes, and keeps clients from guessing those.
type roomFinder struct {
	rooms      *live.Rooms
	wrongCodes *guard.Rate[quota.Address]
}

// inPath returns the room that the request's path names.
func (f roomFinder) inPath(c *request) (*live.Room, error) { return f.find(c, c.roomCode(), "") }

// byCode returns the room with this code.
func (f roomFinder) byCode(c *request, code string) (*live.Room, error) { return f.find(c, code, "") }

// find gives an address that has guessed too often the same refusal for right and wrong codes, or it could go on guessing.
// It never refuses someone who is in the room, or who has the token of its invitation or of a link that moves a seat,
// which cannot be guessed. From here on, the request's caller holds whatever invitation came with it.
func (f roomFinder) find(c *request, code, transferToken string) (*live.Room, error) {
	c.caller = c.caller.Holding(c.invitation())
	r, err := f.rooms.GetFor(c.address, code)
	if err == nil && (r.Has(c.viewingAs()) || r.State().IsInvitation(c.invitation()) || f.movesSeat(r, transferToken)) {
		return r, nil
	}
	limit := f.wrongCodes.Check
	if errors.Is(err, live.ErrNoRoom) { // Other errors are not wrong guesses: the pages of an unreadable room keep retrying.
		limit = f.wrongCodes.Take
	}
	if limited := limit(c.address); limited != nil {
		return nil, limited
	}
	return r, err
}

func (f roomFinder) movesSeat(r *live.Room, transferToken string) bool {
	if transferToken == "" {
		return false
	}
	_, err := r.State().PeekTransfer(transferToken, f.rooms.Now())
	return err == nil
}
