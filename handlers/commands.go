package handlers

import (
	"net/url"

	"hushword/handlers/guard"
	"hushword/internal/live"
	"hushword/internal/room"
	"hushword/internal/room/access"
	"hushword/views"
)

// commands carries out the caller's commands in a room, within the limits on how often.
type commands struct {
	games      []*views.Game
	perSession *guard.Rate[access.Session]
	joins      *guard.Rate[guard.AddressInRoom]
	deals      *guard.Rate[string]
}

// submit carries out a posted form. It returns nil only once the form's effect is on disk.
func (cs commands) submit(c *request, r *live.Room, action string, fields url.Values) error {
	command, err := readCommand(c.site.views.Game(r.State().GameID()), cs.games, action, fields)
	if err != nil {
		return err
	}
	return cs.do(c, r, views.Number(fields, "match"), command)
}

// do carries out a command that was sent from a page of this match. Joins and deals count
// only when they are accepted, so that nobody can use up another's allowance by failing.
func (cs commands) do(c *request, r *live.Room, match int, command room.Command) error {
	do := func() error { return r.Do(room.Request{Caller: c.caller, Match: match, Command: command}) }
	if !r.Has(c.caller) {
		if _, joins := command.(room.Join); joins {
			return cs.joins.IfAccepted(guard.AddressInRoom{Address: c.address, Code: r.Code()}, do)
		}
		return do()
	}
	if err := cs.perSession.Take(c.caller.Session()); err != nil {
		return err
	}
	if reads := r.State().Reads(command); reads.History || reads.OwnWords {
		return cs.deals.IfAccepted(r.Code(), do)
	}
	return do()
}
