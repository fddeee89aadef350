package person

import (
	"cmp"
	"context"
	"slices"

	"hushword/db"
	"hushword/internal/room"
	"hushword/internal/room/access"
)

// Profile is a person's name and animal. Either may be empty.
type Profile struct{ Name, Animal string }

// Chosen returns what a person has chosen for the rooms that they join next.
func (p *People) Chosen(ctx context.Context, person access.Session) (Profile, error) {
	row, err := p.read.GetProfile(ctx, string(person))
	_, err = found(err)
	return Profile(row), err
}

// Profile returns what a person has chosen, or else what they have in their latest room.
func (p *People) Profile(ctx context.Context, person access.Session) (Profile, error) {
	chosen, err := p.Chosen(ctx, person)
	if err != nil || chosen.Name != "" && chosen.Animal != "" {
		return chosen, err
	}
	code, err := p.read.GetLatestRoomOfPerson(ctx, string(person))
	if ok, err := found(err); !ok {
		return chosen, err
	}
	if r, err := p.rooms.Get(code); err == nil { // A room that cannot be opened says why on its own page.
		there := r.State().Observe(access.Caller{}.As(person)).You
		chosen = Profile{cmp.Or(chosen.Name, there.Name), cmp.Or(chosen.Animal, there.Character)}
	}
	return chosen, nil
}

// Choose stores a person's name and animal. The rooms that they are in keep those that they have there.
func (p *People) Choose(b Browser, profile Profile) error {
	name, err := room.CleanName(profile.Name)
	if err != nil {
		return err
	}
	if profile.Animal != "" && !slices.Contains(room.Animals, profile.Animal) {
		return room.ErrNoAnimal
	}
	return p.Store(b, func(ctx context.Context, q *db.Queries) error {
		return q.PutProfile(ctx, db.PutProfileParams{Person: string(b.Session()), Name: name, Animal: profile.Animal})
	})
}
