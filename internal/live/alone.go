package live

import (
	"errors"

	"hushword/internal/game"
	"hushword/internal/room"
	"hushword/internal/room/access"
)

// StartAlone deals the first game in a room that the caller has just made, against or beside computers. A repeat changes nothing.
func (rs *Rooms) StartAlone(caller access.Caller, code string, start room.Command) error {
	r, err := rs.Get(code)
	if err != nil {
		return err
	}
	if err := r.Do(room.Request{Caller: caller, Command: start}); !errors.Is(err, game.ErrStale) {
		return err
	}
	return nil
}
