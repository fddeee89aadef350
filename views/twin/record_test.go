package twin_test

import (
	"encoding/json"
	"time"

	"hushword/db"
	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/room"
	"hushword/internal/room/access"
	"hushword/internal/room/talk"
)

// stored is the evening's room as the database has it, with the match on screen as events.
type stored struct {
	record room.Record
	events []game.Event
}

func (tr *trial) read() (s stored) {
	ctx, q := tr.t.Context(), tr.Venue.Store.Read
	row, err := q.GetRoom(ctx, tr.Room.Code())
	hushtest.Must(tr.t, err)
	hushtest.Must(tr.t, json.Unmarshal([]byte(row.Settings), &s.record.Settings))
	players, err := q.ListPlayers(ctx, row.ID)
	hushtest.Must(tr.t, err)
	for _, p := range players {
		s.record.Players = append(s.record.Players, room.Player{
			Seat: room.SeatOf(int(p.Joined)), Joined: int(p.Joined), Session: access.Session(p.Session), Name: p.Name,
			Side: game.Side(p.Side), Resting: p.Resting != 0, Unasked: p.Unasked != 0, Wins: int(p.Wins), Computer: p.Computer != 0,
		})
	}
	if !s.record.Settings.Playing {
		return s
	}
	moves, err := q.ListMoves(ctx, db.ListMovesParams{RoomID: row.ID, MatchNumber: int64(s.record.Settings.Match)})
	hushtest.Must(tr.t, err)
	for _, move := range moves {
		if tr.decoded[move.Events] == nil {
			tr.decoded[move.Events], err = tr.rules.Decode(move.Events, talk.Said{})
			hushtest.Must(tr.t, err)
		}
		s.events = append(s.events, tr.decoded[move.Events]...)
	}
	return s
}

// restore returns the room with a match that is made of these events. The game's own
// are applied beforehand, which spares encoding every twin just to decode it again.
func (tr *trial) restore(record room.Record, events []game.Event) *room.State {
	rules := *tr.rules
	isChat := func(e game.Event) bool { return e.Kind() == talk.Said{}.Kind() }
	rules.Rules = []game.Match{game.ApplyAll(rules.Rules[len(rules.Rules)-1], game.Without(events, isChat))}
	chat, err := game.Encode(game.Without(events, func(e game.Event) bool { return !isChat(e) }))
	hushtest.Must(tr.t, err)
	record.Deal, record.Moves = room.Deal{Game: rules.ID, Rules: 1}, []room.Move{{Number: 1, Events: chat}}
	people := tr.Room.State().ObservePublic().People
	heard := func(seat game.Seat) time.Time {
		if people.Get(seat).Away {
			return time.Time{}
		}
		return tr.Venue.Time
	}
	state, err := room.Restore(record, new(hushtest.Resources(tr.t, &rules)), tr.Venue.Time, heard)
	hushtest.Must(tr.t, err)
	return state
}
