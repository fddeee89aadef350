package twin_test

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/room"
	"hushword/internal/room/access"
	"hushword/internal/words/importer"
	"hushword/views"
	"hushword/views/decrypt"
)

var (
	robin, wren, jay = access.NewCaller("Robin"), access.NewCaller("Wren"), access.NewCaller("Jay")
	stranger, screen = access.NewCaller("Rook"), access.Caller{}
)

// lobby returns a lobby's states, as Robin uploads a file and then Wren and Jay each drop in a word.
func lobby(t *testing.T, file, wrens, jays string) (states []*room.State) {
	now, resources := time.Unix(1e9, 0), hushtest.Resources(t, decrypt.Game.Rules)
	inputs := room.Inputs{Now: now, Heard: func(game.Seat) time.Time { return now }, Rand: rand.New(rand.NewPCG(seed, 5))}
	record, err := room.New(room.Create{Name: "Robin", Game: decrypt.Game.Rules.ID, List: "en"}, robin, &resources, now)
	hushtest.Must(t, err)
	state, err := room.Restore(record, &resources, now, inputs.Heard)
	hushtest.Must(t, err)
	reading, err := importer.Read([]byte(file), importer.Choices{})
	hushtest.Must(t, err)
	for _, request := range []room.Request{
		{Caller: wren, Command: room.Join{Name: "Wren"}},
		{Caller: jay, Command: room.Join{Name: "Jay"}},
		{Caller: robin, Command: room.SetWords{Reading: reading, Source: []byte(file), Mix: true}},
		{Caller: robin, Command: room.LetGuestsAdd{On: true}},
		{Caller: wren, Command: room.AddWords{Words: []string{wrens}}},
		{Caller: jay, Command: room.AddWords{Words: []string{jays}}},
	} {
		result, err := state.Decide(request, inputs)
		hushtest.Must(t, err)
		state = result.Next
		states = append(states, state)
	}
	return states
}

func TestOnlyItsGiverCanTellTwinLobbiesWordsApart(t *testing.T) {
	t.Parallel()
	const file = "Oak\nElm\nAsh"
	everyone := []access.Caller{robin, wren, jay, stranger, screen}
	// seen is every page and push that each viewer gets. They share one site's HTML, as on the server.
	seen := func(states []*room.State) map[access.Caller]string {
		all := hushtest.NewViews(t, decrypt.Game)
		got, screens := map[access.Caller]string{}, make([]views.Screen, len(everyone))
		for _, state := range states {
			for i, who := range everyone {
				view := views.View{Address: all.Address("https://example.com", "BCDF"), Language: all.Languages[0], Room: state.Observe(who)}
				if who == screen {
					view.TV, view.Room = true, state.ObservePublic()
				}
				var push bytes.Buffer
				hushtest.Must(t, view.Update(&push, &screens[i]))
				whole, err := view.Whole()
				hushtest.Must(t, err)
				got[who] += push.String() + string(whole.HTML)
			}
		}
		return got
	}
	first := seen(lobby(t, file, "otter", "badger"))
	for name, twin := range map[string]struct {
		states []*room.State
		knows  access.Caller
	}{
		"another file":                {lobby(t, "English,Deutsch\nYew,Eibe\nFir,Tanne\nfir,tanne\nPine,Kiefer", "otter", "badger"), robin},
		"another word":                {lobby(t, file, strings.Repeat("w", 30), "badger"), wren},
		"a word that a guest gave":    {lobby(t, file, "otter", "otter"), jay},
		"a word on the host's list":   {lobby(t, file, "Oak", "badger"), wren},
		"a word on the standard list": {lobby(t, file, "Apple", "badger"), wren},
	} {
		second := seen(twin.states)
		for i, who := range everyone {
			if differs := first[who] != second[who]; differs != (who == twin.knows) {
				t.Errorf("with %s, what viewer %d gets differs: %v", name, i, differs)
			}
		}
	}
}
