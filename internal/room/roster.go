package room

import (
	"slices"
	"strconv"

	"hushword/internal/game"
	"hushword/internal/room/access"
	"hushword/internal/text"
)

const (
	// MaxPeople counts players and spectators, but not a named room's absent members.
	MaxPeople = 100
	maxName   = 20
)

// Player is anyone who has given a name: playing, waiting or watching.
type Player struct {
	Seat    game.Seat
	Joined  int            // order of arrival
	Session access.Session // empty for a computer, and once gone, while the match still needs the name
	Name    string
	Animal  string // the one that they have picked, if any

	Side      game.Side // in the next game; the match knows its own members
	Resting   bool      // chose to watch, so is not seated automatically
	Unasked   bool      // arrived mid-game and has not said whether they were playing
	Streamed  bool      // has opened a stream, so heartbeats are expected
	Computer  bool      // a computer plays this seat: its own, or as a stand-in for a person
	LastClued int
	Wins      int
	SeenAt    int64 // when a member of a named room was last here, in Unix seconds
}

// SeatOf returns the seat of whoever was the nth to arrive.
func SeatOf(joined int) game.Seat { return game.Seat("p" + strconv.Itoa(joined)) }

func (p *Player) gone() bool { return p.Session == "" && !p.Computer }

func (p *Player) member() game.Member {
	return game.Member{Seat: p.Seat, Side: p.Side, Joined: p.Joined, LastClued: p.LastClued, Computer: !isPerson(p)}
}

func anyone(*Player) bool       { return true }
func isPerson(p *Player) bool   { return p.Session != "" }
func byComputer(p *Player) bool { return p.Computer }
func inLineUp(p *Player) bool   { return p.Side != 0 }

// roster is a room's players, in order of arrival. Its searches pass over those who have gone.
// A pointer into it is valid until somebody is added or taken out.
type roster []Player

func (r roster) find(is func(*Player) bool) *Player {
	for i := range r {
		if p := &r[i]; !p.gone() && is(p) {
			return p
		}
	}
	return nil
}

func (r roster) has(is func(*Player) bool) bool { return r.find(is) != nil }

func (r roster) seats(is func(*Player) bool) (seats []game.Seat) {
	for i := range r {
		if p := &r[i]; !p.gone() && is(p) {
			seats = append(seats, p.Seat)
		}
	}
	return seats
}

func (r roster) bySession(session access.Session) *Player {
	return r.find(func(p *Player) bool { return p.Session == session && isPerson(p) })
}

func (r roster) bySeat(seat game.Seat) *Player {
	return r.find(func(p *Player) bool { return p.Seat == seat })
}

// person is bySeat for a seat that is not a computer's own.
func (r roster) person(seat game.Seat) *Player {
	return r.find(func(p *Player) bool { return p.Seat == seat && isPerson(p) })
}

// computerOn returns a computer on this side, or on either if it is 0, that would give its seat to a person.
func (r roster) computerOn(side game.Side) *Player {
	return r.find(func(p *Player) bool { return !isPerson(p) && (side == 0 || p.Side == side) })
}

// sides lists who plays the next game.
func (r roster) sides() (sides [2][]game.Seat) {
	for i, side := range game.Sides {
		sides[i] = r.seats(func(p *Player) bool { return p.Side == side })
	}
	return sides
}

// sizes counts who plays the next game.
func (r roster) sizes() (n sizes) {
	for i := range r {
		if side := r[i].Side; side != 0 {
			n[side-1]++
		}
	}
	return n
}

// without takes players out for good, so it is only for a change's own copy.
func (r roster) without(is func(*Player) bool) roster {
	return slices.DeleteFunc(r, func(p Player) bool { return is(&p) })
}

// namesake returns somebody, other than except, whose name is this one or looks just like it.
func (r roster) namesake(name string, except *Player) *Player {
	key, look := text.Key(name), text.Look(name)
	return r.find(func(p *Player) bool { return p != except && (text.Key(p.Name) == key || text.Look(p.Name) == look) })
}

// freeName numbers a name if it is taken.
func (r roster) freeName(wanted string) string {
	name := wanted
	for n := 2; r.namesake(name, nil) != nil; n++ {
		name = wanted + " " + strconv.Itoa(n)
	}
	return name
}

// CleanName returns a typed name as every room would have it, or the refusal that every room would give.
func CleanName(typed string) (string, error) {
	switch name := text.Clean(typed); {
	case name == "":
		return "", ErrNoName
	case text.Stacked(name):
		return "", ErrNameStacked
	case !text.Fits(name, maxName):
		return "", ErrNameTooLong.With(game.Details{N: maxName})
	default:
		return name, nil
	}
}

// sizes is how many players each side has.
type sizes [2]int

func (n sizes) hasRoom(g *game.Game, side game.Side) bool {
	return n[0]+n[1] < g.Seats && n[side-1] < g.MaxSide
}

// freeSide returns the smaller side, or 0 if every seat is taken.
func (n sizes) freeSide(g *game.Game) game.Side {
	side := game.Side(1)
	if n[1] < n[0] {
		side = 2
	}
	if !n.hasRoom(g, side) {
		return 0
	}
	return side
}

// missing says which players a game still needs, or is nil.
func (n sizes) missing(g *game.Game) *game.Refusal {
	if short := max(2*g.MinSide, g.Fewest) - n[0] - n[1]; short > 0 {
		return ErrNeedPlayers.With(game.Details{N: short})
	}
	for i, side := range game.Sides {
		if short := g.MinSide - n[i]; short > 0 {
			return ErrNeedTeam.With(game.Details{Team: side, N: short})
		}
	}
	return nil
}
