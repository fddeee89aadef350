package rooms

import (
	"slices"
	"time"

	"hushword/internal/game"
)

// View is all that one browser may know of a room, built up from nothing.
// Templates get this and nothing else. game.View explains the tags.
type View struct {
	Code string
	Game string
	Link string
	TV   bool
	// Waiting says that the viewer has nothing to write, so a page without script may reload itself.
	Waiting bool `region:"-"`

	State  State  `region:"state,always"`
	Status Status `region:"status"`
	Clock  Clock  `region:"clock"`
	Alerts Alerts `region:"alerts"`

	Door  *Door  `region:"door"`
	Lobby *Lobby `region:"lobby"`
	After *After `region:"after"`
	Board any    // the game's own view
	Crew  *Crew  `region:"crew"`
	Menu  *Menu  `region:"menu"`
}

// State is the summary for scripts, bots and the stylesheet.
type State struct {
	Game    string
	Phase   string
	Outcome game.Outcome
	Counts  []game.Count
	Mine    bool
	Moment  game.Moment
}

// Status is what has just happened, and what to do now.
type Status struct {
	News, Prompt game.Message
	Aside        string `hole:""`
	Mine         bool
}

// Clock is the timer, if the room has one running.
type Clock struct {
	Shown, Paused, Overtime bool
	// Seconds is left out of comparisons, or any change in the room, even
	// another team's whisper, would cause a push.
	Seconds       int   `region:"-"`
	Deadline      int64 `hole:""`
	Pause, Resume *game.Offer
}

// Crew is everyone in the room.
type Crew struct {
	Chips    []Chip `region:"chip"`
	Watching string `hole:""`
}

// Chip is one player's presence.
type Chip struct {
	Seat                    game.Seat `hole:""`
	Name                    string    `hole:""`
	Team                    game.Side // 0 unless the game has teams
	You, Host, Away, Waited bool
}

// Lens is who is looking, and how.
type Lens struct {
	Caller  Caller
	TV      bool
	Origin  string // the address to share, up to but not including "/r/"
	Problem *game.Problem
}

// viewer builds one View.
type viewer struct {
	*state
	Lens
	rooms *Rooms
	me    *player // nil for a stranger or a television
	table game.Table
	link  string
}

// View returns the room as it stands. It never waits for a write.
func (r *Room) View(lens Lens) *View {
	if lens.TV {
		lens.Caller = Caller{}
	}
	s := r.state.Load()
	w := &viewer{state: s, Lens: lens, rooms: r.rooms, table: s.table(r.code), link: lens.Origin + "/r/" + r.code}
	w.me, w.table.Problem = s.bySession(lens.Caller.session), lens.Problem

	v := &View{Code: r.code, Game: s.Game, Link: w.link, TV: lens.TV, State: State{Game: s.Game, Phase: "lobby"}}
	if !s.inLobby() {
		v.State.Phase = s.match.Status().Phase
	}
	v.Alerts = w.alerts()
	switch {
	case w.me == nil && !lens.TV:
		v.Door = w.door(&v.Status)
	case s.inLobby():
		v.Lobby = w.lobby(&v.Status)
	default:
		w.play(v)
	}
	if w.me != nil {
		v.Menu = w.menu()
	}
	v.State.Mine = v.Status.Mine
	v.Waiting = !v.Status.Mine || s.inLobby()
	if v.Door != nil {
		v.Waiting = v.Door.Claiming
	}
	return v
}

// offer returns the form for a room's action, or nil if the viewer may not use it now.
func (w *viewer) offer(name string) *game.Offer {
	if w.TV || actions[name].allows(w.state, w.me) != nil {
		return nil
	}
	return w.table.Offer(name, 0, 0)
}

func (w *viewer) seat() game.Seat {
	if w.me == nil {
		return ""
	}
	return w.me.seat
}

func (w *viewer) play(v *View) {
	status, side := w.match.Status(), game.SideOf(w.match.Members(), w.seat())
	seat := w.seat()
	if side == 0 {
		seat = ""
	}
	played := w.match.View(seat, w.table)
	v.Board, v.Crew, v.Clock = played.Board, w.crew(played.Waiting), w.clock()
	v.Status = Status{News: played.News, Prompt: played.Prompt, Aside: played.Aside, Mine: played.Mine}
	v.State.Counts, v.State.Moment, v.State.Outcome = played.Counts, played.Moment, status.For(side)
	v.Alerts.Need = played.Need
	if played.Need.ID == "" && len(played.Waiting) > 0 && len(without(played.Waiting, w.isAway)) == 0 {
		v.Alerts.Need = game.Message{ID: "need.away", Name: w.table.Names(played.Waiting), N: len(played.Waiting)}
	}
	if status.Over() {
		v.After = w.after(status.For(side))
	}
}

func (w *viewer) crew(waiting []game.Seat) *Crew {
	crew := &Crew{}
	for _, side := range game.Sides {
		for _, seat := range w.seats(func(p *player) bool { return w.sideOf(p) == side }) {
			chip := w.chip(seat)
			chip.Waited = slices.Contains(waiting, seat)
			crew.Chips = append(crew.Chips, chip)
		}
	}
	crew.Watching = w.table.Names(w.seats(func(p *player) bool { return w.sideOf(p) == 0 && !w.isAway(p.seat) }))
	return crew
}

func (w *viewer) chip(seat game.Seat) Chip {
	p := w.bySeat(seat)
	chip := Chip{Seat: seat, Name: p.name, You: p == w.me, Host: seat == w.Host, Away: w.isAway(seat)}
	if w.game.Teams {
		chip.Team = w.sideOf(p)
	}
	return chip
}

func (w *viewer) clock() Clock {
	if w.Clock.Timed == 0 {
		return Clock{}
	}
	return Clock{
		Shown: true, Paused: w.Clock.Paused || w.Clock.Held, Overtime: w.Clock.Overtime,
		Seconds:  int((w.timeLeft(w.rooms.Now()) + time.Second - 1) / time.Second),
		Deadline: w.clockFrom.Add(w.Clock.Left).UnixMilli(),
		Pause:    w.offer("pause"), Resume: w.offer("resume"),
	}
}
