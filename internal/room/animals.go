package room

import (
	"slices"
	"strconv"

	"hushword/internal/game"
)

// Animals are the pictures that stand for people, and robots those for computers.
var (
	Animals = pictures("player", 20)
	robots  = pictures("computer", 4)
)

// Refusals of an animal.
var (
	ErrNoAnimal    = game.NewRefusal(game.Invalid, "there is no such animal")
	ErrAnimalTaken = game.NewRefusal(game.Invalid, "somebody else has that animal") // Name
)

func pictures(prefix string, count int) []string {
	names := make([]string, count)
	for i := range names {
		names[i] = prefix + strconv.Itoa(i)
	}
	return names
}

// giveCharacters gives a picture to everyone who has picked none. It goes by the order of arrival, so that nobody's
// changes when others come, and passes over one that is taken or, once all are, one that a teammate has.
func (all People) giveCharacters(players roster) {
	taken := map[string][]game.Side{}
	for i := range all {
		if picked := players[i].Animal; picked != "" {
			all[i].Character, taken[picked] = picked, append(taken[picked], all[i].Side)
		}
	}
	for i := range all {
		p, choices := &all[i], Animals
		if p.Character != "" {
			continue
		}
		if p.Computer && !p.StandIn {
			choices = robots
		}
		first := (players[i].Joined - 1) % len(choices)
		choices = slices.Concat(choices[first:], choices[:first])
		at := slices.IndexFunc(choices, func(c string) bool { return taken[c] == nil })
		if at < 0 {
			at = max(0, slices.IndexFunc(choices, func(c string) bool { return !slices.Contains(taken[c], p.Side) }))
		}
		p.Character = choices[at]
		taken[p.Character] = append(taken[p.Character], p.Side)
	}
}

// Keeper returns who keeps this seat from picking an animal, or the zero Person. Once there are more people than
// animals, any may be shared.
func (all People) Keeper(animal string, seat game.Seat) Person {
	if len(all) > len(Animals) {
		return Person{}
	}
	return game.Find(all, func(p Person) bool { return p.Character == animal && p.Seat != seat })
}

// ChooseAnimal picks the caller's picture.
type ChooseAnimal struct{ Animal string }

func (ChooseAnimal) rule() rule { return rule{who: forPlayers} }

func (cmd ChooseAnimal) apply(c *change) error {
	if !slices.Contains(Animals, cmd.Animal) {
		return ErrNoAnimal
	}
	before := c.listPeople()
	if keeper := before.Keeper(cmd.Animal, c.me.Seat); keeper.Seat != "" {
		return ErrAnimalTaken.With(game.Details{Name: keeper.Name})
	}
	c.me.Animal = cmd.Animal
	// Someone who had passed over the caller's last animal would now be given it, and so keeps their own as if picked.
	for i, after := range c.listPeople() {
		if after.Character != before[i].Character && after.Seat != c.me.Seat {
			c.players[i].Animal = before[i].Character
		}
	}
	return nil
}
