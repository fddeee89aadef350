package live

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"hushword/db"
	"hushword/internal/quota"
	"hushword/internal/room"
	"hushword/internal/room/access"
)

// Visit is a room that a browser is still in.
type Visit struct {
	Code, Game, Name string
	OwnWords         int    // the size of its list, if the browser is its host
	Mine             bool   // the game is waiting for this browser
	Awaited          string // the names of all whom it is waiting for
}

// Visits returns the caller's most recent rooms. It loads those with a game on screen, which count towards the address's share.
func (rs *Rooms) Visits(ctx context.Context, addr quota.Address, caller access.Caller) ([]Visit, error) {
	if caller.Session() == "" {
		return nil, nil
	}
	rows, err := rs.Store.Read.ListRoomsOfSession(ctx, db.ListRoomsOfSessionParams{Session: string(caller.Session()), ActiveAt: rs.expiredBefore()})
	if errors.Is(err, db.ErrMoved) {
		return nil, nil // The home page can do without them, and Inspect has logged why.
	}
	var visits []Visit
	for _, row := range rows {
		// One unreadable room must not take the home page with it.
		var settings room.Settings
		unreadable := json.Unmarshal([]byte(row.Settings), &settings)
		if unreadable != nil || rs.Game(settings.Game) == nil {
			continue
		}
		visit := Visit{Code: row.Code, Game: settings.Game, Name: row.Name}
		if settings.Host == room.SeatOf(int(row.Joined)) {
			visit.OwnWords = settings.Own.Count
		}
		if settings.Playing {
			rs.noteTurn(&visit, addr, caller)
		}
		visits = append(visits, visit)
	}
	return visits, err
}

// noteTurn does not count as a visit, so looking at the list leaves a seat away.
func (rs *Rooms) noteTurn(visit *Visit, addr quota.Address, caller access.Caller) {
	r, err := rs.GetFor(addr, visit.Code)
	if err != nil {
		return // The room says why when it is opened.
	}
	if o := r.State().Observe(caller); o.Played != nil {
		visit.Mine, visit.Awaited = slices.Contains(o.Played.Awaited(), o.You.Seat), o.People.Names(o.Played.Awaited())
	}
}
