package person

import (
	"context"

	"hushword/db"
	"hushword/internal/live"
	"hushword/internal/room"
	"hushword/internal/room/access"
)

// Unlink signs out the caller's other devices. Each becomes a new person, who holds nothing.
func (p *People) Unlink(ctx context.Context, caller access.Caller) error {
	return p.change(caller, func() error {
		others, err := p.otherDevices(ctx, caller)
		if err != nil || len(others) == 0 {
			return err
		}
		heirs := newPeople(len(others))
		if err := p.passOnSecrets(ctx, caller, heirs...); err != nil {
			return err
		}
		defer p.uncache(idsOf(others)...)
		return p.rooms.Write(func(ctx context.Context, q *db.Queries) error {
			if err := q.DeleteLinkCode(ctx, caller.Device()); err != nil {
				return err
			}
			return signOut(ctx, q, others, heirs, true)
		})
	})
}

// Forget takes the caller out of every room, deletes the rooms that were theirs alone, parts them from their
// past games, deletes their record and signs out all of their devices. If it fails part of the way, another call does the rest.
func (p *People) Forget(ctx context.Context, caller access.Caller) error {
	return p.change(caller, func() error {
		devices, err := p.devicesToForget(ctx, caller)
		if err != nil {
			return err
		}
		heirs := newPeople(len(devices))
		err = p.inEachRoom(ctx, caller.Session(), func(r *live.Room, id int64) error {
			if r.Has(caller) && r.State().Observe(caller).Kind.Private {
				return p.rooms.Delete(r)
			}
			if err := p.tell(r, id, caller, room.Forget{Heirs: heirs}, heirs...); err != nil {
				return err
			}
			return p.replaceInPast(id, caller.Session(), "")
		})
		if err != nil {
			return err
		}
		defer p.uncache(idsOf(devices)...)
		return p.rooms.Write(func(ctx context.Context, q *db.Queries) error {
			if err := deleteRecord(ctx, q, string(caller.Session())); err != nil {
				return err
			}
			return signOut(ctx, q, devices, heirs, false)
		})
	})
}

// devicesToForget lists a person's devices. A browser with no row gets one only if some room knows of it.
func (p *People) devicesToForget(ctx context.Context, caller access.Caller) ([]db.Device, error) {
	devices, err := p.read.ListDevices(ctx, string(caller.Session()))
	if err != nil || len(devices) > 0 {
		return devices, err
	}
	visits, err := p.read.ListVisits(ctx, string(caller.Session()))
	if len(visits) > 0 {
		devices = []db.Device{{ID: caller.Device(), Person: string(caller.Session()), SeenAt: p.rooms.Now().Unix()}}
	}
	return devices, err
}

func deleteRecord(ctx context.Context, q *db.Queries, person string) error {
	if err := q.DeleteTriesOfPerson(ctx, person); err != nil {
		return err
	}
	return q.DeleteProfile(ctx, person)
}

func signOut(ctx context.Context, q *db.Queries, devices []db.Device, heirs []access.Session, personGoesOn bool) error {
	for i, device := range devices {
		device.Kind = ""
		if err := q.DeleteSubscription(ctx, device.ID); err != nil {
			return err
		}
		if err := reassign(ctx, q, device, heirs[i], personGoesOn); err != nil {
			return err
		}
	}
	return nil
}

// reassign makes a device another person's, and withdraws the link code that it made as the last.
func reassign(ctx context.Context, q *db.Queries, device db.Device, to access.Session, personGoesOn bool) error {
	row := db.PutDeviceParams{ID: device.ID, Person: string(to), Kind: device.Kind, SeenAt: device.SeenAt}
	if device.ID == device.Person {
		// A room that was passed over still knows the person.
		visits, err := q.ListVisits(ctx, device.Person)
		if err != nil {
			return err
		}
		if personGoesOn || len(visits) > 0 {
			row.Outlived = 1
		}
	}
	if err := q.DeleteLinkCode(ctx, device.ID); err != nil {
		return err
	}
	return q.PutDevice(ctx, row)
}

func newPeople(n int) []access.Session {
	people := make([]access.Session, n)
	for i := range people {
		people[i] = newPerson()
	}
	return people
}

func idsOf(devices []db.Device) []string {
	ids := make([]string, len(devices))
	for i, device := range devices {
		ids[i] = device.ID
	}
	return ids
}
