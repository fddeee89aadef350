package twin_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"hushword/db"
	"hushword/internal/game"
	"hushword/internal/game/gametest"
	"hushword/internal/rooms"
	"hushword/internal/rooms/roomtest"
	"hushword/static"
	"hushword/views"
)

// trial follows one evening, and compares every viewer's twins after each step.
type trial struct {
	*roomtest.Evening
	t        *testing.T
	game     *game.Game // what both twins are loaded with
	language *views.Language
	rng      *rand.Rand
	screens  map[rooms.Lens]*[2]views.Screen

	changed map[string]int // secrets rewritten
	covered map[string]int // comparisons by phase and, in a running game, by kind of viewer
}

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

func begin(t *testing.T, played, loaded *game.Game) *trial {
	store, _ := roomtest.Database(t)
	e, err := roomtest.Begin(roomtest.Serve(t, store, 1, played), 1, played, 2*played.MinSide+3, 0.95)
	roomtest.Must(t, err)
	if e.Dawdle = 0.6; played.Teams { // Its games are long, and change fewer of their seats.
		e.Skill, e.Churn = 0.6, 6
	}
	assets, err := static.Load()
	roomtest.Must(t, err)
	v, err := views.New("", assets)
	roomtest.Must(t, err)
	return &trial{
		Evening: e, t: t, game: loaded, language: v.Languages[0], rng: rand.New(rand.NewPCG(1, 4)),
		screens: map[rooms.Lens]*[2]views.Screen{}, changed: map[string]int{}, covered: map[string]int{},
	}
}

// events reads the match on screen from the database.
func (tr *trial) events() (events []game.Event) {
	ctx, q := tr.t.Context(), tr.Server.Store.Read
	row, err := q.GetRoom(ctx, tr.Room.Code())
	roomtest.Must(tr.t, err)
	var settings struct {
		Match   int64
		Playing bool
	}
	if roomtest.Must(tr.t, json.Unmarshal([]byte(row.Settings), &settings)); !settings.Playing {
		return nil
	}
	moves, err := q.ListMoves(ctx, db.ListMovesParams{RoomID: row.ID, MatchNumber: settings.Match})
	roomtest.Must(tr.t, err)
	for _, move := range moves {
		decoded, err := tr.game.Decode(move.Events)
		roomtest.Must(tr.t, err)
		events = append(events, decoded...)
	}
	return events
}

// load reads the room on a second server, whose match begins as empty does.
func (tr *trial) load(empty game.Match) *rooms.Room {
	g, config := *tr.game, tr.Server.Config
	now := tr.Server.Time.Add(-time.Hour) // Started long ago, it counts sleepers as away.
	g.Empty, config.Games, config.Now = empty, []*game.Game{&g}, func() time.Time { return now }
	server := rooms.New(config)
	now = tr.Server.Time
	room, err := server.Get(tr.Room.Code())
	roomtest.Must(tr.t, err)
	for _, b := range tr.Browsers {
		if !b.Asleep {
			room.Touch(b.Caller)
		}
	}
	return room
}

// step returns a *leak if anyone can tell the twins apart after the evening's next step.
func (tr *trial) step() error {
	roomtest.Must(tr.t, tr.Step())
	if tr.Last().Action == "restart" {
		roomtest.Must(tr.t, tr.Step()) // the new server's first tick
	}
	events := tr.events()
	room, twins := tr.load(tr.game.Empty), map[entitlement]*rooms.Room{}
	compare := func(kind string, lens rooms.Lens, may entitlement) error {
		if twins[may] == nil {
			twins[may] = tr.load(scripted{tr.game.Empty, rewriter{tr.rng, may, tr.changed}.rewrite(events)})
		}
		view := room.View(lens)
		if phase := view.State.Phase; phase != "lobby" && phase != game.PhaseOver {
			tr.cover(kind, view, may)
		}
		tr.covered[view.State.Phase]++
		act := tr.Last()
		whisper := gametest.Talk(act.Action) && act.Refusal == nil && entitle(events, act.Seat).side != may.side
		return tr.compare(kind, lens, [2]*rooms.View{view, twins[may].View(lens)}, whisper)
	}
	for _, b := range tr.Browsers {
		if err := compare(string(b.Story), rooms.Lens{Caller: b.Caller}, entitle(events, b.Seat)); err != nil {
			return err
		}
	}
	// The television is open in the first browser, which usually has a seat.
	return compare(television, rooms.Lens{TV: true, Caller: tr.Browsers[0].Caller}, entitlement{})
}

const television = "is a television"

func (tr *trial) cover(kind string, view *rooms.View, may entitlement) {
	tr.covered[kind]++
	switch {
	case may.encryptor:
		tr.covered["Encryptor"]++
	case may.side != 0:
		tr.covered[fmt.Sprint("side ", may.side)]++
	case view.Menu != nil:
		tr.covered["spectator"]++
	}
}

// compare also requires silence after another team's whisper: a push would give its timing away.
func (tr *trial) compare(kind string, lens rooms.Lens, both [2]*rooms.View, whisper bool) error {
	if tr.screens[lens] == nil {
		tr.screens[lens] = new([2]views.Screen)
	}
	var pages, pushes [2]bytes.Buffer
	for i, view := range both {
		roomtest.Must(tr.t, tr.language.Render(&pages[i], "live", view))
		roomtest.Must(tr.t, tr.language.Update(&pushes[i], &tr.screens[lens][i], view))
	}
	switch {
	case pages[0].Len() == 0:
		tr.t.Fatal("an empty page")
	case !bytes.Equal(pages[0].Bytes(), pages[1].Bytes()):
		return &leak{kind, "page", pages[0].String(), pages[1].String()}
	case !bytes.Equal(pushes[0].Bytes(), pushes[1].Bytes()):
		return &leak{kind, "push", pushes[0].String(), pushes[1].String()}
	case whisper && pushes[0].Len() > 0:
		return &leak{kind, "push", pushes[0].String(), ""}
	}
	return nil
}
