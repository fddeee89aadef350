package roomtest

import (
	"fmt"
	"math/rand/v2"
	"path"
	"slices"
	"strconv"
	"time"

	"hushword/internal/game"
	"hushword/internal/game/gametest"
	"hushword/internal/rooms"
)

// Browser is one device at an evening.
type Browser struct {
	Caller rooms.Caller
	View   *rooms.View
	Asleep bool
	// Seat and Story are the evening's own reckoning, kept apart from the room's.
	Seat  game.Seat
	Story Story
}

func (b *Browser) playing() bool {
	return b.View.Crew != nil && slices.ContainsFunc(b.View.Crew.Chips, func(c rooms.Chip) bool { return c.You })
}

// Evening is one room and the browsers around it.
type Evening struct {
	gametest.Player
	Server   *Server
	Room     *rooms.Room
	Browsers []*Browser
	Diary    []Act // everything that has happened
	Churn    int   // how many more steps in a hundred begin a change of seats

	plan                    []intent
	claims                  []claim // in order, so that a claim's id is its place
	arrivals, names, tokens int
}

// Act is a form that was posted, or else "wait", "wake", "restart" or "arrive".
type Act struct {
	Action  string
	By      *Browser
	Seat    game.Seat // the browser's, beforehand
	Refusal error
}

func (a Act) String() string { return fmt.Sprint(a.Seat, " ", a.Action, " ", a.Refusal) }

// Begin opens a room, and gathers browsers of which all but the last two are about to join.
func Begin(s *Server, seed uint64, g *game.Game, browsers int, skill float64) (*Evening, error) {
	e := &Evening{Player: gametest.Player{Rand: rand.New(rand.NewPCG(seed, 3)), Skill: skill}, Server: s, arrivals: 1}
	for i := range browsers {
		if e.Browsers = append(e.Browsers, e.browser()); i > 0 && i < browsers-2 {
			e.plan = append(e.plan, intent{"join", e.Browsers[i]})
		}
	}
	host := e.Browsers[0]
	host.Seat, host.Story = "p1", Joined
	code, err := s.Create(host.Caller, rooms.Wish{Name: "Robin", Game: g.ID, List: "en"})
	if err == nil {
		e.Room, err = s.Get(code)
	}
	if err != nil {
		return nil, err
	}
	return e, e.look()
}

func (e *Evening) browser() *Browser {
	e.tokens++
	return &Browser{Caller: rooms.NewCaller("cookie " + strconv.Itoa(e.tokens)), Story: Stranger}
}

// Last returns what the latest Step did.
func (e *Evening) Last() Act { return e.Diary[len(e.Diary)-1] }

// Step makes one thing happen. It fails if an offered form is refused, one that
// was not offered is accepted, or the room and the evening disagree on who sits where.
func (e *Evening) Step() error {
	if err := e.act(); err != nil {
		return err
	}
	return e.look()
}

func (e *Evening) act() error {
	if len(e.Diary) > 0 && e.Last().Action == "restart" {
		return e.wait(0) // A server ticks as soon as it is up.
	}
	forms := e.offered()
	if len(e.plan) > 0 {
		return e.follow(forms)
	}
	b := oneOf(e, e.Browsers...)
	switch roll := e.IntN(100); {
	case roll < 3:
		e.note("restart", nil)
		e.Server.Restart(oneOf(e, 0, time.Minute, 2*time.Hour))
		return e.find()
	case roll < 7:
		return e.wait(oneOf(e, 6*time.Second, 31*time.Second, 61*time.Second, 5*time.Minute))
	case roll < 10 && b.Seat != "":
		return e.sleep(b)
	case roll < 13 && b.Seat == "" && b.View.Alerts.Withdraw == nil:
		e.note("arrive", nil)
		e.Browsers[slices.Index(e.Browsers, b)] = e.browser()
		return nil
	case roll < 15, roll >= 100-e.Churn:
		e.scheme()
		return e.follow(forms)
	case roll < 22 && !b.Asleep && b.View.Alerts.Withdraw == nil:
		return e.intrude(b, forms)
	case (roll < 45 || len(forms) == 0) && b.Asleep:
		e.note("wake", b)
		b.Asleep = false
		e.Room.Touch(b.Caller)
		return nil
	case len(forms) == 0:
		return e.wait(time.Second)
	}
	return e.post(e.choose(forms), true)
}

func (e *Evening) note(action string, by *Browser) {
	act := Act{Action: action, By: by}
	if by != nil {
		act.Seat = by.Seat
	}
	e.Diary = append(e.Diary, act)
}

func (e *Evening) find() (err error) {
	e.Room, err = e.Server.Get(e.Room.Code())
	return err
}

func (e *Evening) wait(d time.Duration) error {
	e.note("wait", nil)
	e.Server.Time = e.Server.Time.Add(d)
	err := e.find()
	if err != nil {
		return err
	}
	for _, b := range e.Browsers {
		if !b.Asleep {
			e.Room.Touch(b.Caller)
		}
	}
	e.Server.Tick()
	return nil
}

// sleep is a flat battery. A page without script never beats, and takes longer to be missed.
func (e *Evening) sleep(b *Browser) error {
	quiet := 3 * time.Minute
	if !b.Asleep && e.IntN(4) > 0 {
		e.Room.Beat(b.Caller)
		quiet = 30 * time.Second
	}
	b.Asleep = true
	return e.wait(quiet)
}

func (e *Evening) offered() []form {
	forms := make([]form, 0, 64)
	for _, b := range e.Browsers {
		if b.Asleep {
			continue
		}
		forms = b.forms(forms)
		if t := b.View.Alerts.Transfer; t != nil {
			for _, other := range e.Browsers {
				if other != b && !other.Asleep && !other.playing() {
					forms = append(forms, form{Offer: &game.Offer{Action: "move"}, by: other, about: []string{path.Base(t.Link), string(b.Seat)}})
				}
			}
		}
	}
	return forms
}

// choose weighs actions, not forms, so that what everyone may do is no likelier for it.
func (e *Evening) choose(forms []form) (chosen form) {
	soonest, seen := 0.0, make([]string, 0, len(weights))
	for _, i := range e.Perm(len(forms)) {
		if f := forms[i]; !slices.Contains(seen, f.Action) {
			seen = append(seen, f.Action)
			if at := e.ExpFloat64() / float64(weights[f.Action]); chosen.Offer == nil || at < soonest {
				chosen, soonest = f, at
			}
		}
	}
	return chosen
}

// look redraws every page, even a sleeping one's, without counting as a request.
func (e *Evening) look() error {
	for _, b := range e.Browsers {
		b.View = e.Room.View(rooms.Lens{Caller: b.Caller})
		if in := b.Seat != ""; e.Room.Has(b.Caller) != in || (b.View.Door == nil) != in {
			return fmt.Errorf("the room is wrong about a browser that %s, in seat %q", b.Story, b.Seat)
		}
		for _, chip := range Chips(b.View) {
			if chip.You != (chip.Seat == b.Seat) {
				return fmt.Errorf("the browser in seat %q is shown %+v", b.Seat, chip)
			}
		}
	}
	return nil
}

// Chips returns everyone in a lobby, or the players of a game.
func Chips(v *rooms.View) (chips []rooms.Chip) {
	if v.Crew != nil {
		return v.Crew.Chips
	}
	if v.Lobby != nil {
		for _, g := range v.Lobby.Groups {
			chips = append(chips, g.Chips...)
		}
		chips = append(chips, v.Lobby.Waiting.Chips...)
	}
	return chips
}
