package room

import (
	"strconv"
	"strings"

	"hushword/internal/text"
)

// giveMarks gives everyone their initial. Those who share one also get the first later
// letter of their name that tells them apart or, failing that, a number.
func (all People) giveMarks() {
	sharing, taken := map[string]int{}, map[string]bool{}
	for _, p := range all {
		sharing[text.Look(initial(p.Name))]++
	}
	for i := range all {
		first, rest := initial(all[i].Name), all[i].Name[len(text.Initial(all[i].Name)):]
		mark := first
		for n := 2; mark == first && sharing[text.Look(first)] > 1 || taken[text.Look(mark)]; {
			next := text.Initial(rest)
			rest = rest[len(next):]
			if next == "" {
				next = strconv.Itoa(n)
				n++
			}
			mark = first + strings.TrimSpace(next)
		}
		all[i].Mark, taken[text.Look(mark)] = mark, true
	}
}

func initial(name string) string { return strings.ToUpper(text.Initial(name)) }

// characters says how many pictures there are of each kind.
var characters = map[string]int{"player": 12, "computer": 4}

// giveCharacters goes by the order of arrival, so that nobody's changes when others come. It passes over one that is taken.
func (s *State) giveCharacters(people People) {
	taken := map[string]bool{}
	for i := range people {
		kind := "player"
		if people[i].Computer && !people[i].StandIn {
			kind = "computer"
		}
		for skip := range characters[kind] + 1 {
			people[i].Character = kind + strconv.Itoa((s.players[i].Joined-1+skip)%characters[kind])
			if !taken[people[i].Character] {
				break
			}
		}
		taken[people[i].Character] = true
	}
}
