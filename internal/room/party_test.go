package room_test

import (
	"cmp"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"hushword/internal/game/rivalagents"

	"hushword/handlers/hushtest"
	rivalplayer "hushword/internal/computer/rivalagents"
	"hushword/internal/game"
	"hushword/internal/game/decrypt"
	"hushword/internal/game/gametest"
	"hushword/internal/game/secretcodes"
	"hushword/internal/room"
	"hushword/internal/room/access"
	"hushword/internal/room/deck"
	"hushword/internal/room/talk"
)

// party is a room whose browsers are known by name. The first is its host. It stands
// in for package live: it keeps the time, who has been heard from, and the record.
type party struct {
	*testing.T
	resources room.Resources
	state     *room.State
	record    room.Record
	deck      deck.Stock
	rng       *rand.Rand

	now    time.Time
	asleep map[game.Seat]time.Time // when each was last heard from; everyone else is heard all the time
}

func gather(t *testing.T, g *game.Game, names ...string) *party {
	t.Helper()
	p := &party{T: t, resources: hushtest.Resources(t, decrypt.Game, secretcodes.Game, rivalagents.Game.PlayedBy(rivalplayer.Player{})), rng: rand.New(rand.NewPCG(1, 2)), now: hushtest.Epoch, asleep: map[game.Seat]time.Time{}}
	var err error
	p.record, err = room.New(room.Create{Name: names[0], Game: g.ID, List: "en"}, access.NewCaller(names[0]), &p.resources, p.now)
	hushtest.Must(t, err)
	p.restart(0)
	p.join(names[1:]...)
	return p
}

// pair is a lobby of Secret Codes.
func pair(t *testing.T, others ...string) *party {
	return gather(t, secretcodes.Game, append([]string{"Wren", "Robin"}, others...)...)
}

// teams is a lobby of Decrypt, in which Wren and Robin face Lark and Swift.
func teams(t *testing.T, others ...string) *party {
	return gather(t, decrypt.Game, append([]string{"Wren", "Lark", "Robin", "Swift"}, others...)...)
}

func (p *party) join(names ...string) {
	p.Helper()
	for _, name := range names {
		p.do(name, room.Join{Name: name})
	}
}

func (p *party) heard(seat game.Seat) time.Time { return cmp.Or(p.asleep[seat], p.now) }

func (p *party) inputs() room.Inputs {
	return room.Inputs{Now: p.now, Heard: p.heard, Rand: p.rng, Stock: p.deck}
}

func (p *party) sees(name string) *room.Observation { return p.state.Observe(access.NewCaller(name)) }

func (p *party) seat(name string) game.Seat { return p.sees(name).You.Seat }

func (p *party) host() string {
	o := p.state.ObservePublic()
	return o.People.Name(o.Host)
}

// lineUp is the next game's sides and then those without a seat, like "Wren | Robin | Lark".
func (p *party) lineUp() string {
	var sides [3][]string
	for _, person := range p.state.ObservePublic().People {
		if !person.Gone {
			sides[person.NextSide] = append(sides[person.NextSide], person.Name)
		}
	}
	return strings.Join(slices.Concat(sides[1], []string{"|"}, sides[2], []string{"|"}, sides[0]), " ")
}

func (p *party) decide(name string, command room.Command) (room.Result, error) {
	return p.state.Decide(room.Request{Caller: access.NewCaller(name), Match: p.sees(name).Match, Command: command}, p.inputs())
}

func (p *party) do(name string, command room.Command) {
	p.Helper()
	result, err := p.decide(name, command)
	if err != nil {
		p.Fatalf("%s, %T%+[2]v: %v", name, command, err)
	}
	p.commit(result)
}

func (p *party) refuse(name string, command room.Command, want *game.Refusal) game.Details {
	p.Helper()
	_, err := p.decide(name, command)
	return hushtest.Refused(p, err, want)
}

// play makes a move for the step that the player is first offered.
func (p *party) play(name string, move game.Move) {
	p.Helper()
	p.do(name, room.Play{Step: gametest.Offers(p.sees(name).Played)[0].Step, Move: move})
}

// up is the first player who is expected to move.
func (p *party) up() string {
	o := p.state.ObservePublic()
	return o.People.Name(o.Played.Awaited()[0])
}

// turns plays Decrypt turns with every code decoded and none intercepted, and returns their Encryptors.
func (p *party) turns(n int) (encryptors string) {
	p.Helper()
	for turn := range n {
		name, hint := p.up(), "hint"+strconv.Itoa(turn)
		o, _ := p.sees(name).Played.(*decrypt.Observation)
		code := o.Now.Code
		p.play(name, decrypt.GiveClues{Clues: [3]string{hint + "a", hint + "b", hint + "c"}})
		if p.sees(name).Status.Phase == decrypt.PhaseIntercept {
			p.play(p.up(), decrypt.Answer{Code: decrypt.Code{code[1], code[2], code[0]}})
		}
		p.play(p.up(), decrypt.Answer{Code: code})
		encryptors += name + " "
	}
	return encryptors
}

// wait lets time pass.
func (p *party) wait(d time.Duration) {
	p.Helper()
	p.now = p.now.Add(d)
	matters := p.state.TickMatters(p.now, p.heard)
	result, err := p.state.Tick(p.inputs())
	hushtest.Must(p, err)
	if result.Visible && !matters {
		p.Fatal("a tick that was said not to matter changed the room")
	}
	p.commit(result)
}

// sleep puts phones down until they count as away.
func (p *party) sleep(names ...string) {
	p.Helper()
	for _, name := range names {
		p.asleep[p.seat(name)] = p.now
	}
	p.wait(room.AwayWithoutScript)
}

func (p *party) wake(name string) {
	p.Helper()
	delete(p.asleep, p.seat(name))
	p.wait(0)
}

// commit stores a result. After every change of every story, the record must give the same room back.
func (p *party) commit(result room.Result) {
	p.Helper()
	delete(p.asleep, result.Arrived)
	p.store(result.Writes)
	p.state = result.Next
	if restored := p.restore(); !hushtest.SameRoom(restored, p.state) {
		p.Fatalf("the room is\n%+v\nand its record gives\n%+v", p.state, restored)
	}
}

func (p *party) store(writes room.Writes) {
	r := &p.record
	r.Settings, r.ActiveAt = *cmp.Or(writes.Settings, &r.Settings), cmp.Or(writes.ActiveAt, r.ActiveAt)
	for _, changed := range slices.Concat(writes.Players, writes.Deleted) {
		r.Players = slices.DeleteFunc(r.Players, func(old room.Player) bool { return old.Seat == changed.Seat })
	}
	r.Players = append(r.Players, writes.Players...)
	slices.SortFunc(r.Players, func(a, b room.Player) int { return a.Joined - b.Joined })
	if writes.Deal != nil {
		r.Deal, r.Moves = *writes.Deal, nil
		p.deck.History = slices.Insert(p.deck.History, 0, writes.Deal.Words)
	}
	r.Moves = append(r.Moves, writes.Moves...)
	r.Talk = game.Without(r.Talk, func(line talk.Line) bool { return line.Number <= writes.TalkDropped })
	if writes.Said != nil {
		r.Talk = append(r.Talk, *writes.Said)
	}
	if writes.OwnList != nil {
		p.deck.Own, r.OwnStart = writes.OwnList.Words, writes.OwnList.Words
	}
}

// restore returns a state that shares no memory with any earlier one.
func (p *party) restore() *room.State {
	p.Helper()
	settings, err := json.Marshal(p.record.Settings)
	hushtest.Must(p, err)
	record := p.record
	record.Settings, record.Players = room.Settings{}, slices.Clone(record.Players)
	hushtest.Must(p, json.Unmarshal(settings, &record.Settings))
	state, err := room.Restore(record, &p.resources, p.now, p.heard)
	hushtest.Must(p, err)
	return state
}

// restart forgets all that is not in the record, and comes back after an outage.
func (p *party) restart(outage time.Duration) {
	p.Helper()
	p.now = p.now.Add(outage)
	p.state = p.restore()
}
