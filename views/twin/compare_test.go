package twin_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/game/gametest"
	"hushword/internal/game/rivalagents"
	"hushword/internal/room"
	"hushword/internal/room/access"
	"hushword/views"
)

// trial follows one evening, and compares every viewer's twins after each step.
type trial struct {
	tamper func(*room.Observation, *room.State) // plants a leak in what the room tells a viewer
	*hushtest.Evening
	t       *testing.T
	rules   *game.Game // what both twins are restored with
	view    views.View // but for the viewer
	rng     *rand.Rand
	decoded map[string][]game.Event
	screens map[access.Caller]*[2]views.Screen

	// All viewers of the real game share one site's HTML, as on the server. In a twin only those with
	// the same entitlement do, so bytes that are shared with the wrong viewer make a difference.
	real  *views.Views
	twins map[entitlement]*views.Views

	changed map[string]int // secrets rewritten
	covered map[string]int // comparisons by phase and, in a running game, by kind of viewer
}

// viewer is a guest or, with no caller, the television.
type viewer struct {
	kind   string
	caller access.Caller
	may    entitlement
}

const television = "is a television"

// leak is a difference between twins.
type leak struct{ viewer, where, real, twin string }

func (l *leak) Error() string {
	at := 0
	for at < min(len(l.real), len(l.twin)) && l.real[at] == l.twin[at] {
		at++
	}
	near := func(s string) string { return s[max(0, at-100):min(len(s), at+100)] }
	return fmt.Sprintf("the %s of a viewer that %s gives a secret away:\n%s\n%s", l.where, l.viewer, near(l.real), near(l.twin))
}

// begin plays an evening by some rules, and shows it through a game that may have been tampered with.
func begin(t *testing.T, played *game.Game, shown *views.Game) *trial {
	store, _ := hushtest.Database(t)
	e := hushtest.NewVenue(t, store, seed, played).Evening(t, seed, played, 0.95)
	e.Dawdle = 0.6
	if played.Compete { // Its games are long, and change fewer of their seats.
		e.Skill, e.Churn = 0.6, 6
	}
	all := hushtest.NewViews(t, shown)
	return &trial{
		Evening: e, t: t, rules: shown.Rules, rng: rand.New(rand.NewPCG(seed, 4)),
		view: views.View{
			Address: all.Address("https://example.com", e.Room.Code()), Language: all.Languages[0], Push: views.PushOffers{Subscribe: true, Call: true},
		},
		decoded: map[string][]game.Event{}, screens: map[access.Caller]*[2]views.Screen{}, real: all, twins: map[entitlement]*views.Views{},
		changed: map[string]int{}, covered: map[string]int{},
	}
}

// step returns a *leak if anyone can tell the twins apart after the evening's next step.
func (tr *trial) step() error {
	before := tr.Room.State().ObservePublic().People
	hushtest.Must(tr.t, tr.Step())
	if tr.Last().Action == "restart" {
		hushtest.Must(tr.t, tr.Step()) // the new server's first tick
	}
	now, act := tr.read(), tr.Last()
	tookSeatBack := before.Get(act.Seat).StandIn && !tr.Room.State().ObservePublic().People.Get(act.Seat).StandIn // That is for all to see.
	if act.Action == "AskForPicks" && act.Refusal == nil {
		tr.covered["asked for picks"]++
	}
	state, twins := tr.restore(now.record, now.events), map[entitlement]*room.State{}
	for _, v := range tr.viewers(now.events) {
		if twins[v.may] == nil {
			twins[v.may] = tr.restore(now.record, rewriter{tr.rng, v.may, tr.changed, tr.Room.State().ObservePublic().People}.rewrite(now.events))
		}
		both := [2]views.View{tr.look(v, state), tr.look(v, twins[v.may])}
		tr.cover(v, both[0].Room)
		whisper := tr.isPrivate(act) && !tookSeatBack && !v.may.hears(entitle(now.events, act.Seat).side)
		if err := tr.compare(v, both, whisper); err != nil {
			return err
		}
	}
	return tr.compareComputers(now, state)
}

// isPrivate reports whether an act was talk within one side. Pointing in Rival Agents is for all to see.
func (tr *trial) isPrivate(act hushtest.Act) bool {
	return (gametest.Talk(act.Action) || act.Action == "AskForPicks") && act.Refusal == nil && (act.Action != "point" || tr.rules.ID != rivalagents.Game.ID)
}

func (tr *trial) viewers(events []game.Event) (all []viewer) {
	for _, g := range tr.Guests {
		all = append(all, viewer{string(g.Story), g.Caller, entitle(events, g.Seat)})
	}
	return append(all, viewer{kind: television})
}

func (tr *trial) look(v viewer, state *room.State) views.View {
	view := tr.view
	view.TV = v.kind == television
	if view.TV {
		view.Room = state.ObservePublic()
	} else {
		view.Room = state.Observe(v.caller)
	}
	if tr.tamper != nil {
		tr.tamper(view.Room, state)
	}
	return view
}

func (tr *trial) cover(v viewer, o *room.Observation) {
	tr.covered[o.Status.Phase]++
	if !o.Running() {
		return
	}
	tr.covered[v.kind]++
	switch {
	case v.may.encryptor:
		tr.covered["Encryptor"]++
	case v.may.giver != "":
		tr.covered["giver"]++
	case v.may.side != 0:
		tr.covered[fmt.Sprint("side ", v.may.side)]++
	case o.You.Seat != "":
		tr.covered["spectator"]++
	}
}

// compare also requires silence after another team's whisper: a push would give its timing away.
func (tr *trial) compare(v viewer, both [2]views.View, whisper bool) error {
	if tr.screens[v.caller] == nil {
		tr.screens[v.caller] = new([2]views.Screen)
	}
	if tr.twins[v.may] == nil {
		own, err := views.New(tr.real.Config)
		hushtest.Must(tr.t, err)
		tr.twins[v.may] = own
	}
	both[1].Language = tr.twins[v.may].Languages[0]
	var pages [2]string
	var pushes [2]bytes.Buffer
	for i, view := range both {
		hushtest.Must(tr.t, view.Update(&pushes[i], &tr.screens[v.caller][i]))
		whole, err := view.Whole()
		hushtest.Must(tr.t, err)
		pages[i] = string(whole.HTML)
	}
	switch {
	case pages[0] == "":
		tr.t.Fatal("an empty page")
	case pages[0] != pages[1]:
		return &leak{v.kind, "page", pages[0], pages[1]}
	case !bytes.Equal(pushes[0].Bytes(), pushes[1].Bytes()):
		return &leak{v.kind, "push", pushes[0].String(), pushes[1].String()}
	case whisper && pushes[0].Len() > 0:
		return &leak{v.kind, "push", pushes[0].String(), ""}
	}
	return nil
}
