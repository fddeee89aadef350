package rooms

import (
	"slices"

	"hushword/internal/game"
	"hushword/internal/words"
)

// Lobby is the room between games.
type Lobby struct {
	Code, Link string `hole:""`
	Game       string
	TV         bool
	Locked     bool
	Groups     []Group // the teams, or the players together
	Waiting    Group
	Next       Next
	Options    Options
	Own        Own
	Results    Results

	Shuffle, Sit, Watch *game.Offer
}

// Group is some people in the lobby.
type Group struct {
	Team  game.Side
	Chips []Chip
	Join  *game.Offer
	Move  *game.Offer // the host's, to bench these people or to pick them
}

// Next is the way to the next game.
type Next struct {
	Missing game.Message
	Absent  game.Message
	Others  []string // the other games

	Start, Drop, Switch *game.Offer
}

// Options is the room's settings, and the choices for them.
type Options struct {
	Tokens, Timer        int
	TokenChoices, Timers []int
	List                 words.Entry
	Lists                []words.Entry
	Use                  Use // empty without own words
	Uses                 []Use
	Set                  *game.Offer
}

// Own is the host's word list. Only the host sees more than its size.
type Own struct {
	Summary game.Message
	TopUp   game.Message
	Remarks []game.Message
	Set     *game.Offer
}

// Results is the evening's tally.
type Results struct {
	Tallies []game.Message
	Wins    []Wins
}

// Wins is how many games one player has won.
type Wins struct {
	Name string `hole:""`
	N    int
}

// After is the end of a game.
type After struct {
	Outcome game.Outcome
	Next    Next
	Lobby   *game.Offer
}

func (w *viewer) lobby(status *Status) *Lobby {
	l := &Lobby{
		Code: w.table.Room, Link: w.link, Game: w.Game, TV: w.TV, Locked: w.Locked,
		Next: w.next("start"), Options: w.options(), Own: w.own(), Results: w.results(), Watch: w.offer("watch"),
	}
	l.Waiting = w.group(func(p *player) bool { return p.side == 0 })
	if w.freeSide() != 0 {
		l.Waiting.Move = w.offer("pick")
	}
	if w.game.Teams {
		l.Groups = []Group{w.team(1), w.team(2)}
		if l.Shuffle = w.offer("shuffle"); l.Shuffle != nil {
			l.Shuffle.Step = w.Shuffles
		}
	} else {
		l.Groups, l.Sit = []Group{w.group(func(p *player) bool { return p.side != 0 })}, w.offer("sit")
	}
	if len(l.Waiting.Chips) > 0 && w.offer("bench") != nil {
		for i := range l.Groups {
			l.Groups[i].Move = w.table.Offer("bench", 0, i)
		}
	}

	if w.me != nil && w.me.side == 0 && w.freeSide() == 0 {
		status.News = game.Say("lobby.full")
	}
	switch {
	case l.Next.Missing.ID != "":
		status.Prompt = l.Next.Missing
	case l.Next.Start != nil:
		status.Prompt, status.Mine = game.Say("lobby.prompt.start"), true
	default:
		status.Prompt = game.Message{ID: "lobby.wait.host", Name: w.table.Name(w.Host)}
	}
	return l
}

func (w *viewer) group(is func(*player) bool) (g Group) {
	for _, seat := range w.seats(is) {
		g.Chips = append(g.Chips, w.chip(seat))
	}
	return g
}

func (w *viewer) team(side game.Side) Group {
	g := w.group(func(p *player) bool { return p.side == side })
	g.Team = side
	if w.me == nil || w.me.side == side {
		return g
	}
	sizes := w.lineUp()
	if w.me.side != 0 {
		sizes[w.me.side-1]--
	}
	if w.hasRoom(sizes, side) {
		g.Join = w.table.Offer("team", 0, int(side))
	}
	return g
}

func (w *viewer) next(start string) Next {
	n := Next{Missing: w.missing(w.rooms), Drop: w.offer("drop"), Switch: w.offer("game")}
	if n.Missing.ID == "" {
		n.Start = w.offer(start)
	}
	if n.Drop != nil {
		absent := w.absentees()
		n.Absent = game.Message{ID: "lobby.absent", Name: w.table.Names(absent), N: len(absent)}
	}
	for _, g := range w.rooms.Games {
		if g != w.game {
			n.Others = append(n.Others, g.ID)
		}
	}
	return n
}

func (w *viewer) after(outcome game.Outcome) *After {
	a := &After{Outcome: outcome, Next: w.next("rematch"), Lobby: w.offer("lobby")}
	if a.Lobby == nil {
		a.Next.Missing = game.Message{ID: "over.wait.host", Name: w.table.Name(w.Host)}
	}
	return a
}

func (w *viewer) options() Options {
	lists, chosen := w.rooms.Library.Entries(), w.list(w.rooms.Library)
	o := Options{
		Tokens: w.tokens(), TokenChoices: w.game.Tokens, Timer: w.Timer, Timers: timers,
		List:  lists[slices.IndexFunc(lists, func(e words.Entry) bool { return e.ID == chosen })],
		Lists: lists, Use: w.Own.Use, Uses: []Use{Alone, Mixed, Unused},
	}
	if w.offer("options") != nil {
		o.Set = w.table.Offer("options", 0, w.Own.Edition)
	}
	return o
}

func (w *viewer) own() (o Own) {
	if w.Own.Count > 0 {
		ids := map[Use]string{Alone: "own.alone", Mixed: "own.mixed", Unused: "own.unused"}
		o.Summary = game.Message{ID: ids[w.Own.Use], N: w.Own.Count}
	}
	if n := w.wordCount(w.rooms.Library); n >= w.game.Words && n < w.game.Pool {
		o.TopUp = game.Message{ID: "own.top-up", N: n, M: w.game.Pool}
	}
	if actions["words"].allows(w.state, w.me) == nil {
		o.Set, o.Remarks = w.table.Offer("words", w.Own.Edition, w.Own.Edition), w.Own.Remarks
	}
	return o
}

func (w *viewer) results() (r Results) {
	for _, t := range w.Tallies {
		if t.Teams != [2]int{} {
			r.Tallies = append(r.Tallies, game.Message{ID: "tally.teams", Game: t.Game, N: t.Teams[0], M: t.Teams[1]})
		}
		if t.Drawn > 0 {
			r.Tallies = append(r.Tallies, game.Message{ID: "tally.drawn", Game: t.Game, N: t.Drawn})
		}
		if t.Won+t.Lost > 0 {
			r.Tallies = append(r.Tallies, game.Message{ID: "tally.together", Game: t.Game, N: t.Won, M: t.Lost})
		}
	}
	for _, seat := range w.seats(func(p *player) bool { return p.wins > 0 }) {
		r.Wins = append(r.Wins, Wins{w.table.Name(seat), w.bySeat(seat).wins})
	}
	slices.SortStableFunc(r.Wins, func(a, b Wins) int { return b.N - a.N })
	return r
}
