package rooms

import (
	"net/url"

	"hushword/internal/game"
)

// who says which callers an action is for.
type who int

const (
	forAnyone who = iota // strangers too
	forPlayers
	forHost
)

// action is something that a room does. Whether its form is on a page and
// whether its post is accepted are the same question, answered by allows.
type action struct {
	who who
	// when says whether the moment is right. The player is nil for a stranger.
	when func(*state, *player) bool
	// ofMatch actions are refused once the room has dealt again.
	ofMatch bool
	do      func(*change) error
}

func always(*state, *player) bool         { return true }
func lobbyOnly(s *state, _ *player) bool  { return s.inLobby() }
func notRunning(s *state, _ *player) bool { return !s.running() }
func overOnly(s *state, _ *player) bool   { return s.over() }
func inPlay(s *state, _ *player) bool     { return s.running() }
func notPlaying(s *state, p *player) bool { return p == nil || s.playing(p.seat) == 0 }

func teamsInLobby(s *state, _ *player) bool { return s.inLobby() && s.game.Teams }

// Any other action is a move in the game.
var actions = map[string]action{
	"join":   {forAnyone, always, false, (*change).join},
	"rename": {forPlayers, always, false, (*change).rename},
	"leave":  {forPlayers, always, false, (*change).leave},
	"new":    {forPlayers, func(s *state, p *player) bool { return p.unasked && s.running() }, false, (*change).sayNew},

	"host":     {forHost, always, false, (*change).handOver},
	"remove":   {forHost, always, false, (*change).remove},
	"lock":     {forHost, func(s *state, _ *player) bool { return !s.Locked }, false, (*change).toggleLock},
	"unlock":   {forHost, func(s *state, _ *player) bool { return s.Locked }, false, (*change).toggleLock},
	"takeover": {forPlayers, (*state).mayTakeOver, false, (*change).takeOver},

	"team":    {forPlayers, teamsInLobby, true, (*change).switchTeam},
	"sit":     {forPlayers, (*state).maySit, true, (*change).sit},
	"watch":   {forPlayers, func(s *state, p *player) bool { return p.side != 0 && notPlaying(s, p) }, true, (*change).watch},
	"shuffle": {forHost, teamsInLobby, true, (*change).shuffle},
	"pick":    {forHost, lobbyOnly, true, (*change).pick},
	"bench":   {forHost, lobbyOnly, true, (*change).bench},
	"drop":    {forHost, func(s *state, _ *player) bool { return !s.running() && s.absentees() != nil }, true, (*change).dropAbsentees},
	"options": {forHost, lobbyOnly, true, (*change).setOptions},
	"words":   {forHost, lobbyOnly, true, (*change).setWords},

	"start":   {forHost, lobbyOnly, true, (*change).start},
	"rematch": {forHost, overOnly, true, (*change).start},
	"redeal":  {forHost, func(s *state, _ *player) bool { return s.running() && !s.match.Status().Begun }, true, (*change).redeal},
	"end":     {forHost, inPlay, true, (*change).end},
	"lobby":   {forHost, overOnly, true, (*change).toLobby},
	"game":    {forHost, notRunning, true, (*change).switchGame},
	"pause":   {forHost, func(s *state, _ *player) bool { return s.Clock.ticking() }, true, (*change).togglePause},
	"resume":  {forHost, func(s *state, _ *player) bool { return s.Clock.Paused }, true, (*change).togglePause},

	"claim":    {forAnyone, notPlaying, false, (*change).claimSeat},
	"enter":    {forPlayers, func(s *state, p *player) bool { return s.running() && notPlaying(s, p) }, true, (*change).askToEnter},
	"withdraw": {forAnyone, always, false, (*change).withdraw},
	"approve":  {forPlayers, always, false, (*change).approve},
	"deny":     {forPlayers, always, false, (*change).deny},

	"transfer": {forPlayers, always, false, (*change).offerTransfer},
	"stay":     {forPlayers, always, false, (*change).cancelTransfer},
	"move":     {forAnyone, always, false, (*change).takeTransfer},
}

var (
	errStranger = game.Refuse(game.Forbidden, "refuse.stranger")
	errNotHost  = game.Refuse(game.Forbidden, "refuse.not-host")
)

func (a action) allows(s *state, p *player) error {
	switch {
	case a.who != forAnyone && p == nil:
		return errStranger
	case a.who == forHost && p.seat != s.Host:
		return errNotHost
	case !a.when(s, p):
		return game.ErrStale
	}
	return nil
}

// Do carries out a posted form. It returns nil only once the result is on disk.
func (r *Room) Do(caller Caller, name string, fields url.Values) error {
	if caller.session == "" {
		return errStranger
	}
	r.Touch(caller)
	a, known := actions[name]
	if !known {
		a = action{forPlayers, inPlay, true, (*change).play}
	}
	return r.update(func(c *change) error {
		c.caller, c.me, c.action, c.fields = caller, c.bySession(caller.session), name, fields
		if err := a.allows(&c.state, c.me); err != nil {
			return err
		}
		if a.ofMatch && c.number("match") != c.Match {
			return game.ErrStale
		}
		return a.do(c)
	})
}
