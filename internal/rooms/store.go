package rooms

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"hushword/db"
	"hushword/internal/game"
)

// read fills the room from the database, replaying its latest match.
func (r *Room) read(ctx context.Context) (err error) {
	defer func() {
		// A record can be well-formed and still make no sense to its game.
		if p := recover(); p != nil {
			err = fmt.Errorf("panic in replay: %v", p)
		}
	}()
	rs := r.rooms
	row, err := rs.Store.Read.GetRoom(ctx, r.code)
	if errors.Is(err, sql.ErrNoRows) || err == nil && row.ActiveAt < rs.expiredBefore() {
		return ErrNoRoom
	}
	if err != nil {
		return err
	}
	r.id = row.ID
	s := &state{activeAt: time.Unix(row.ActiveAt, 0), clockFrom: rs.Now()}
	if json.Unmarshal([]byte(row.Settings), &s.settings) != nil {
		return errors.New("unreadable settings")
	}
	if s.game = rs.game(s.Game); s.game == nil {
		return errors.New("unknown game")
	}
	players, err := rs.Store.Read.ListPlayers(ctx, r.id)
	if err != nil {
		return err
	}
	for _, p := range players {
		s.players = append(s.players, playerFrom(p))
	}
	if s.Playing {
		if err := r.replay(ctx, s); err != nil {
			return err
		}
	}
	r.resumePresence(s)
	r.state.Store(s)
	return nil
}

func (r *Room) replay(ctx context.Context, s *state) error {
	q := r.rooms.Store.Read
	match, err := q.GetMatch(ctx, db.GetMatchParams{RoomID: r.id, Number: int64(s.Match)})
	if err != nil {
		return err
	}
	if match.Game != s.Game || int(match.Rules) > s.game.Rules {
		return errors.New("the match has unknown rules")
	}
	moves, err := q.ListMoves(ctx, db.ListMovesParams{RoomID: r.id, MatchNumber: int64(s.Match)})
	if err != nil {
		return err
	}
	s.match = s.game.Empty
	for _, move := range moves {
		if s.seq++; int64(s.seq) != move.Seq {
			return errors.New("a move is missing")
		}
		events, err := s.game.Decode(move.Events)
		if err != nil {
			return err
		}
		s.match = game.ApplyAll(s.match, events)
	}
	if s.match.Status().Phase == "" {
		return errors.New("the deal is missing")
	}
	return nil
}

func (s *settings) encode() (string, error) {
	data, err := json.Marshal(s)
	return string(data), err
}

func playerFrom(row db.Player) player {
	return player{
		seat: seatOf(int(row.Joined)), joined: int(row.Joined), session: Session(row.Session), name: row.Name,
		side: game.Side(row.Side), resting: row.Resting != 0, unasked: row.Unasked != 0, streamed: row.Streamed != 0,
		lastClued: int(row.LastClued), wins: int(row.Wins),
	}
}

func (p *player) row(room int64) db.PutPlayerParams {
	return db.PutPlayerParams{
		RoomID: room, Joined: int64(p.joined), Session: string(p.session), Name: p.name,
		Side: int64(p.side), Resting: bit(p.resting), Unasked: bit(p.unasked), Streamed: bit(p.streamed),
		LastClued: int64(p.lastClued), Wins: int64(p.wins),
	}
}

func bit(b bool) int64 {
	if b {
		return 1
	}
	return 0
}
