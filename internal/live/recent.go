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

// RecentRoom is a room that a browser is still in.
type RecentRoom struct {
	Code, Game, Name string
	Title            string   // the room's own name, if it has one
	OwnWords         int      // the size of its list, if the browser is its host
	Mine             bool     // the game is waiting for this browser
	Awaited          []string // the names of all whom it is waiting for

	Alone bool       // it is not a room for friends
	Daily room.Daily // the board on its screen, if that is a daily one
	Over  bool       // the game on its screen has ended
}

// RecentRooms returns all the caller's named rooms, and then the most recent others.
// It loads those with a game on screen, which count towards the address's share.
func (rs *Rooms) RecentRooms(ctx context.Context, addr quota.Address, caller access.Caller) ([]RecentRoom, error) {
	rows, err := rs.roomsOf(ctx, caller.Session())
	if errors.Is(err, db.ErrMoved) {
		return nil, nil // The home page can do without them, and Inspect has logged why.
	}
	var rooms []RecentRoom
	for _, row := range rows {
		// One unreadable room must not take the home page with it.
		var settings room.Settings
		unreadable := json.Unmarshal([]byte(row.Settings), &settings)
		if unreadable != nil || rs.Game(settings.Game) == nil {
			continue
		}
		recent := RecentRoom{Code: row.Code, Game: settings.Game, Name: row.Name, Title: settings.Title}
		recent.Alone, recent.Daily = settings.Kind != room.PartyRoom, settings.Daily
		if settings.Host == room.SeatOf(int(row.Joined)) {
			recent.OwnWords = settings.Own.Count
		}
		if settings.Playing {
			rs.noteTurn(&recent, addr, caller)
		}
		rooms = append(rooms, recent)
	}
	return rooms, err
}

func (rs *Rooms) roomsOf(ctx context.Context, session access.Session) (rows []db.ListRoomsOfSessionRow, err error) {
	if session == "" { // Computers and those who have left are stored with no session.
		return nil, nil
	}
	cutOffs := rs.cutOffs(rs.Now())
	lasting, err := rs.Store.Read.ListNamedRoomsOfSession(ctx, db.ListNamedRoomsOfSessionParams{Session: string(session), ActiveAt: cutOffs[named]})
	if err != nil {
		return nil, err
	}
	for _, row := range lasting {
		rows = append(rows, db.ListRoomsOfSessionRow(row))
	}
	others, err := rs.Store.Read.ListRoomsOfSession(ctx, db.ListRoomsOfSessionParams{Session: string(session), ActiveAt: cutOffs[unnamed]})
	return append(rows, others...), err
}

// noteTurn says whose move it is. It does not count as being in the room, so an away seat stays away.
func (rs *Rooms) noteTurn(recent *RecentRoom, addr quota.Address, caller access.Caller) {
	r, err := rs.GetFor(addr, recent.Code)
	if err != nil {
		return // The room says why when it is opened.
	}
	if o := r.State().Observe(caller); o.Played != nil {
		recent.Over = o.Status.Over()
		recent.Mine, recent.Awaited = slices.Contains(o.Played.Awaited(), o.You.Seat), o.People.Names(o.Played.Awaited())
	}
}

// InMemory returns a room if it is loaded, and otherwise nil.
func (rs *Rooms) InMemory(code string) *Room {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	if r := rs.loaded[code]; r != nil && r.State() != nil {
		return r
	}
	return nil
}

// WaitingRoom returns a room in which the caller's friends are gathered for a game that has not begun, or nil.
// Only rooms in memory can have anyone present.
func (rs *Rooms) WaitingRoom(ctx context.Context, caller access.Caller) *Room {
	// With no rows, no room waits.
	rows, _ := rs.roomsOf(ctx, caller.Session())
	for _, row := range rows {
		if r := rs.InMemory(row.Code); r != nil && r.State().WaitsFor(caller) {
			return r
		}
	}
	return nil
}
