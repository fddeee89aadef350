package rooms_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"hushword/internal/game"
	"hushword/internal/game/decrypt"
	"hushword/internal/game/gametest"
	"hushword/internal/game/secretcodes"
	"hushword/internal/rooms"
	"hushword/internal/rooms/roomtest"
)

var games = []*game.Game{decrypt.Game, secretcodes.Game}

const (
	evenings       = 200
	gamesEach      = 10
	longestEvening = 20_000 // steps
)

// Each evening has its own seed, clock and room, so it plays the same way however
// they interleave. They run side by side so that their writes share commits.
func TestEveningsNeverStallOrLeak(t *testing.T) {
	store, _ := roomtest.Database(t)
	audits := make([]*audit, evenings)
	for i := range audits {
		seed, g := uint64(i), games[i%2]
		e, err := roomtest.Begin(roomtest.Serve(t, store, seed, games...), seed, g, 2*g.MinSide+3, 0.25)
		roomtest.Must(t, err)
		audits[i] = &audit{Evening: e, counts: map[string]int{}}
	}
	var all sync.WaitGroup
	for seed, a := range audits {
		all.Go(func() {
			if err := a.play(); err != nil {
				t.Errorf("seed %d, step %d: %v\nafter %q", seed, len(a.Diary), err, a.Diary[max(0, len(a.Diary)-12):])
			}
		})
	}
	all.Wait()

	counts := map[string]int{}
	for _, a := range audits {
		for what, n := range a.counts {
			counts[what] += n
		}
	}
	t.Log(counts)
	for _, what := range strings.Fields(`join leave remove claim enter approve deny withdraw transfer move takeover host lock pass
		pause restart wake drop redeal end chat note draft refused time-up overtime need knows-the-code refuse.seen-other-side
		decrypt:won decrypt:ended secret-codes:lost secret-codes:ended`) {
		if counts[what] == 0 {
			t.Errorf("no evening had any %q", what)
		}
	}
}

// audit watches an evening through its browsers' eyes.
type audit struct {
	*roomtest.Evening
	counts map[string]int

	match int
	sides map[*roomtest.Browser]string   // the keywords or key that it was shown in this match
	codes map[*roomtest.Browser][]string // the answer forms of the turns whose code it was shown
	code  string                         // the answer form of the latest code that anyone was shown
}

func (a *audit) play() error {
	for wasOver := false; a.counts["games"] < gamesEach; {
		if len(a.Diary) == longestEvening {
			return errors.New("the games do not end")
		}
		before := a.Room.Durable()
		if err := a.Step(); err != nil {
			return err
		}
		tv, act := a.Room.View(rooms.Lens{TV: true}), a.Last()
		if (act.Action == "restart" || act.Refusal != nil) && !reflect.DeepEqual(a.Room.Durable(), before) {
			return fmt.Errorf("the room changed from\n%+v\nto\n%+v", before, a.Room.Durable())
		}
		if err := errors.Join(a.canGoOn(tv), a.keepsSecrets(tv)); err != nil {
			return err
		}
		a.count(act, tv, wasOver)
		wasOver = tv.After != nil
	}
	return nil
}

func (a *audit) count(act roomtest.Act, tv *rooms.View, wasOver bool) {
	a.counts["steps"]++
	if refusal, ok := errors.AsType[*game.Refusal](act.Refusal); ok {
		a.counts["refused"]++
		a.counts[refusal.Message.ID]++
	} else {
		a.counts[act.Action]++
	}
	outcome := tv.State.Outcome
	if outcome == "" { // A television is on neither team.
		outcome = game.Won
	}
	for what, so := range map[string]bool{
		"games": tv.After != nil && !wasOver, tv.Game + ":" + string(outcome): tv.After != nil && !wasOver,
		"time-up":  tv.Status.News.ID == "sc.news.time" || tv.Status.News.ID == "dc.news.no-attempt",
		"overtime": tv.Clock.Overtime, "need": tv.Alerts.Need.ID != "",
	} {
		if so {
			a.counts[what]++
		}
	}
}

// canGoOn checks that someone present can move things on, or that every screen says who is needed.
func (a *audit) canGoOn(tv *rooms.View) error {
	chips, playing := roomtest.Chips(tv), tv.Lobby == nil && tv.After == nil
	able, told, hosts, people := false, true, 0, 0
	for _, b := range a.Browsers {
		if b.Seat == "" {
			continue
		}
		v := b.View
		away := slices.ContainsFunc(chips, func(c rooms.Chip) bool { return c.Seat == b.Seat && c.Away })
		if people++; v.Menu.Lock != nil || v.Menu.Unlock != nil {
			hosts++
		}
		if away && !b.Asleep {
			return fmt.Errorf("%s is here, and marked away", b.Seat)
		}
		hostAway := slices.ContainsFunc(chips, func(c rooms.Chip) bool { return c.Host && c.Away })
		spectator := playing && !slices.ContainsFunc(chips, func(c rooms.Chip) bool { return c.You })
		if hostAway && !away && !spectator && v.Alerts.TakeOver == nil {
			return fmt.Errorf("the host is away, and %s cannot take over", b.Seat)
		}
		switch {
		case playing:
			moves := slices.ContainsFunc(gametest.Offers(v.Board), func(o *game.Offer) bool { return gametest.Advances(o.Action) })
			able, told = able || moves && !away, told && v.Alerts.Need.ID != ""
		case v.Lobby != nil:
			able = able || v.Lobby.Next.Start != nil && !away
			told = told && (away || v.Lobby.Next.Missing.ID != "" || v.Alerts.HostAway.ID != "")
		default:
			able, told = able || v.After.Lobby != nil && !away, told && (away || v.Alerts.HostAway.ID != "")
		}
	}
	switch {
	case hosts != min(people, 1):
		return fmt.Errorf("%d people have %d hosts", people, hosts)
	case !able && (!told || playing && tv.Alerts.Need.ID == ""):
		return fmt.Errorf("in phase %s nobody present can move, and a screen does not say who is needed", tv.State.Phase)
	}
	return nil
}

// keepsSecrets goes by what each browser was shown, not by what the room remembers of it.
func (a *audit) keepsSecrets(tv *rooms.View) error {
	if tv.Lobby != nil || tv.After != nil {
		return nil
	}
	for _, b := range a.Browsers {
		if b.Seat == "" {
			continue
		}
		if match := b.View.Menu.Leave.Match; match != a.match {
			a.match, a.sides, a.codes = match, map[*roomtest.Browser]string{}, map[*roomtest.Browser][]string{}
		}
		if secret := secretOn(b.View.Board); secret != "" {
			if seen := a.sides[b]; seen != "" && seen != secret {
				return fmt.Errorf("a browser that %s has seen both %s and %s", b.Story, seen, secret)
			}
			a.sides[b] = secret
		}
		if board, ok := b.View.Board.(*decrypt.Board); ok && board.Act.Code != "" {
			a.code = game.Table{Match: a.match}.Offer("answer", 0, board.Act.CodeID).ID
			a.codes[b] = append(a.codes[b], a.code)
		}
	}
	for _, b := range a.Browsers {
		board, ok := b.View.Board.(*decrypt.Board)
		if !ok || board.Side == 0 || board.Act.Writing {
			continue
		}
		if board.Act.Answer != nil && board.Act.Answer.ID != a.code {
			return fmt.Errorf("the form %s answers a code that nobody was shown", board.Act.Answer.ID)
		}
		if !slices.Contains(a.codes[b], a.code) {
			continue
		}
		if offers := gametest.Offers(board); len(offers) > 0 {
			return fmt.Errorf("a browser that %s was shown the code, and is offered %q", b.Story, offers[0].Action)
		}
		if board.Act.Code == "" {
			a.counts["knows-the-code"]++ // in another seat
		}
	}
	return nil
}

func secretOn(board any) string {
	var secret strings.Builder
	switch b := board.(type) {
	case *decrypt.Board:
		for _, keyword := range b.Keywords {
			secret.WriteString(keyword.Word)
		}
	case *secretcodes.Board:
		for i := range b.Cards {
			secret.WriteString(string(b.Cards[i].Key))
		}
	}
	return secret.String()
}
