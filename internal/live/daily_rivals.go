package live

import (
	"context"

	"hushword/db"
	"hushword/internal/daily"
	"hushword/internal/daily/tries"
	"hushword/internal/quota"
	"hushword/internal/room/access"
)

// Rivals returns what the caller may know of the members' tries on a date. It is zero unless the room has a name and holds the caller.
func (r *Room) Rivals(ctx context.Context, caller access.Caller, date daily.Date) (daily.Rivalry, error) {
	state := r.State()
	if state.Title() == "" || !r.Has(caller) {
		return daily.Rivalry{}, nil
	}
	made, err := tries.InRoom(ctx, r.rooms.Store.Read, r.id, date)
	if err != nil {
		return daily.Rivalry{}, err
	}
	var members []daily.Member
	for _, m := range state.Members() {
		members = append(members, daily.Member{Name: m.Name, Character: m.Character, You: m.Session == caller.Session(), Tries: made[m.Session]})
	}
	rivalry := daily.RivalryOf(members)
	rivalry.Code, rivalry.Title = r.code, state.Title()
	return rivalry, nil
}

// Rivals is Room.Rivals for each of the caller's named rooms. It loads them, and they count towards the address's share.
func (rs *Rooms) Rivals(ctx context.Context, addr quota.Address, caller access.Caller, date daily.Date) (all []daily.Rivalry, err error) {
	rows, err := rs.Store.Read.ListNamedRoomsOfSession(ctx, db.ListNamedRoomsOfSessionParams{
		Session: string(caller.Session()), ActiveAt: rs.cutOffs(rs.Now())[named],
	})
	for _, row := range rows {
		r, err := rs.GetFor(addr, row.Code)
		if err != nil {
			continue // The room says why when it is opened.
		}
		rivalry, err := r.Rivals(ctx, caller, date)
		if err != nil {
			return nil, err
		}
		if rivalry.Title != "" {
			all = append(all, rivalry)
		}
	}
	return all, err
}
