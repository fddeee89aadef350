package person

import (
	"context"
	"slices"

	"hushword/db"
	"hushword/internal/game"
	"hushword/internal/live"
	"hushword/internal/room"
	"hushword/internal/room/access"
)

const maxDevices = 10

// Plan is what becomes of a browser, and of what it holds, if it uses a link code.
type Plan struct {
	Becomes Profile
	Done    bool // it has used this code already

	// Leaves says that the browser's person has other devices, with which all that they hold stays. Otherwise it is brought along.
	Leaves      bool
	Seats       int      // that the browser holds
	SharedRooms []string // the codes of those in which the other person has a seat too, so that one is given up
	Tries       int      // at daily boards
	SharedTries int      // at boards that the other person has tried too, where the earlier try then counts

	to     access.Session
	source string // the device that made the code
}

// NeedsConsent reports whether the browser holds anything that it must be told about.
func (plan Plan) NeedsConsent() bool { return plan.Leaves || plan.Seats+plan.Tries > 0 }

// Preview says what Adopt would do, or why it would refuse. It changes nothing.
func (p *People) Preview(ctx context.Context, caller access.Caller, code string) (Plan, error) {
	link, err := p.findCode(ctx, caller, code)
	plan := Plan{to: access.Session(link.Person), source: link.Device, Done: link.UsedBy != ""}
	switch {
	case err != nil || plan.Done:
		return plan, err
	case plan.to == caller.Session():
		return plan, ErrOwnCode
	}
	if err := roomForDevice(ctx, p.read, plan.to); err != nil {
		return plan, err
	}
	if plan.Becomes, err = p.Profile(ctx, plan.to); err != nil {
		return plan, err
	}
	others, err := p.otherDevices(ctx, caller)
	if err != nil {
		return plan, err
	}
	plan.Leaves = len(others) > 0
	if err := p.planRooms(ctx, caller.Session(), &plan); err != nil {
		return plan, err
	}
	return plan, p.planTries(ctx, caller.Session(), &plan)
}

func roomForDevice(ctx context.Context, q *db.Queries, person access.Session) error {
	devices, err := q.ListDevices(ctx, string(person))
	if err == nil && len(devices) >= maxDevices {
		return ErrManyDevices.With(game.Details{N: maxDevices})
	}
	return err
}

func (p *People) planRooms(ctx context.Context, from access.Session, plan *Plan) error {
	return p.inEachRoom(ctx, from, func(r *live.Room, _ int64) error {
		state := r.State()
		if state.KnowApart(from, plan.to) {
			return ErrBothPlaying.With(game.Details{Word: r.Code()})
		}
		if _, seated := state.SeatOf(from); seated {
			plan.Seats++
			if _, both := state.SeatOf(plan.to); both {
				plan.SharedRooms = append(plan.SharedRooms, r.Code())
			}
		}
		return nil
	})
}

func (p *People) planTries(ctx context.Context, from access.Session, plan *Plan) error {
	tries, err := p.read.CountTriesOfPerson(ctx, string(from))
	if err != nil {
		return err
	}
	shared, err := p.read.CountSharedTries(ctx, db.CountSharedTriesParams{Person: string(from), Other: string(plan.to)})
	plan.Tries, plan.SharedTries = int(tries), int(shared)
	return err
}

// Adopt makes a browser a device of the person who showed the code. If the plan needs consent and
// the browser has not given it, Adopt returns the plan with ErrUnwarned. A repeat changes nothing.
func (p *People) Adopt(ctx context.Context, b Browser, code string, consents bool) (plan Plan, err error) {
	p.changing.Lock()
	defer p.changing.Unlock()
	who, err := p.lookUp(ctx, access.Session(b.Device()))
	if err != nil {
		return plan, err
	}
	b.Caller = b.As(who.person) // The first post of a double tap may have changed it.
	plan, err = p.Preview(ctx, b.Caller, code)
	switch {
	case err != nil || plan.Done:
		return plan, err
	case plan.NeedsConsent() && !consents:
		return plan, ErrUnwarned
	case plan.Leaves:
		err = p.passOnSecrets(ctx, b.Caller, plan.to)
	default:
		err = p.mergeRooms(ctx, b.Caller, plan.to)
	}
	if err != nil {
		return plan, err
	}
	defer p.uncache(b.Device())
	return plan, p.rooms.Write(func(ctx context.Context, q *db.Queries) error { return p.storeAdoption(ctx, q, b, plan) })
}

func (p *People) storeAdoption(ctx context.Context, q *db.Queries, b Browser, plan Plan) error {
	from, to := string(b.Session()), string(plan.to)
	if !plan.Leaves {
		if err := q.DeleteLaterTries(ctx, db.DeleteLaterTriesParams{Person: from, Other: to}); err != nil {
			return err
		}
		if err := q.MoveTries(ctx, db.MoveTriesParams{Person: from, Other: to}); err != nil {
			return err
		}
		if err := q.MoveProfile(ctx, db.MoveProfileParams{Person: from, Other: to}); err != nil {
			return err
		}
		if err := deleteRecord(ctx, q, from); err != nil {
			return err
		}
	}
	device := db.Device{ID: b.Device(), Person: from, Kind: b.Kind, SeenAt: p.rooms.Now().Unix()}
	if err := reassign(ctx, q, device, plan.to, plan.Leaves); err != nil {
		return err
	}
	return q.UseLinkCode(ctx, db.UseLinkCodeParams{Device: plan.source, UsedBy: device.ID})
}

// mergeRooms gives another person the caller's seats and past games. If it fails part of the way, another call does the rest.
func (p *People) mergeRooms(ctx context.Context, caller access.Caller, to access.Session) error {
	return p.inEachRoom(ctx, caller.Session(), func(r *live.Room, id int64) error {
		if err := p.tell(r, id, caller, room.Merge{To: to}); err != nil {
			return err
		}
		return p.replaceInPast(id, caller.Session(), to)
	})
}

// otherDevices lists the devices of the caller's person but the caller's own.
func (p *People) otherDevices(ctx context.Context, caller access.Caller) ([]db.Device, error) {
	devices, err := p.read.ListDevices(ctx, string(caller.Session()))
	own := caller.Device()
	return slices.DeleteFunc(devices, func(d db.Device) bool { return d.ID == own }), err
}
