package person

import (
	"context"
	"errors"

	"hushword/db"
	"hushword/internal/live"
	"hushword/internal/room"
	"hushword/internal/room/access"
)

// inEachRoom visits the rooms that know of a person. One that has expired or cannot be read
// is passed over, since it must not keep anyone from signing a device out.
func (p *People) inEachRoom(ctx context.Context, person access.Session, visit func(r *live.Room, id int64) error) error {
	rows, err := p.read.ListVisits(ctx, string(person))
	if err != nil {
		return err
	}
	for _, row := range rows {
		r, err := p.rooms.Get(row.Code)
		if errors.Is(err, live.ErrNoRoom) || errors.Is(err, live.ErrUnreadable) {
			continue
		}
		if err == nil {
			err = visit(r, row.ID)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// tell gives a room a command that names other people. Those whom the room then knows of are indexed under it.
func (p *People) tell(r *live.Room, id int64, caller access.Caller, command room.Command, heirs ...access.Session) error {
	if err := r.DoFromAfar(room.Request{Caller: caller, Command: command}); err != nil {
		return err
	}
	for _, heir := range heirs {
		if !r.State().Remembers(heir) {
			continue
		}
		err := p.rooms.Write(func(ctx context.Context, q *db.Queries) error {
			return q.InsertVisit(ctx, db.InsertVisitParams{Person: string(heir), RoomID: id})
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// passOnSecrets has each room hold against the heirs what the caller has seen, so that changing who a device is sheds nothing.
func (p *People) passOnSecrets(ctx context.Context, caller access.Caller, heirs ...access.Session) error {
	return p.inEachRoom(ctx, caller.Session(), func(r *live.Room, id int64) error {
		return p.tell(r, id, caller, room.SignOut{Heirs: heirs}, heirs...)
	})
}

// replaceInPast credits a person's finished games in a room to another, or with no other to nobody that a browser can be.
func (p *People) replaceInPast(id int64, person, other access.Session) error {
	spare := string(newPerson())
	return p.rooms.Write(func(ctx context.Context, q *db.Queries) error {
		row := db.ReplaceInEndingsParams{RoomID: id, Person: string(person), Other: spare, Spare: spare}
		if other != "" {
			row.Other = string(other)
			if err := q.InsertVisit(ctx, db.InsertVisitParams{Person: row.Other, RoomID: id}); err != nil {
				return err
			}
		}
		if err := q.ReplaceInEndings(ctx, row); err != nil {
			return err
		}
		if err := q.ReplaceInFormerHolders(ctx, db.ReplaceInFormerHoldersParams{RoomID: id, Person: row.Person, Other: row.Other}); err != nil {
			return err
		}
		return q.DeleteVisit(ctx, db.DeleteVisitParams{Person: row.Person, RoomID: id})
	})
}
