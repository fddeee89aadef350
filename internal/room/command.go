package room

import "hushword/internal/game"

// Command is something that a browser asks of a room. Each is a type of this package.
type Command interface {
	rule() rule
	apply(*change) error
}

// Request is a command, with who gives it.
type Request struct {
	Caller  Caller
	Match   int // the Observation.Match that they acted on
	Command Command
}

// rule says who may give a command, and when. Whether it is offered and whether
// it is accepted are the same question, answered by allows.
type rule struct {
	who audience
	// when says whether the moment is right. The player is nil for a stranger.
	when func(*State, *Player) bool
	// A command that is ofMatch is refused once the room has dealt again.
	ofMatch bool
}

type audience int

const (
	forAnyone   audience = iota // strangers too
	forVisitors                 // strangers too, unless the room is private
	forPlayers
	forHost
)

func always(*State, *Player) bool           { return true }
func lobbyOnly(s *State, _ *Player) bool    { return s.inLobby() }
func betweenGames(s *State, p *Player) bool { return s.inLobby() || goesOn(s, p) }
func inPlay(s *State, _ *Player) bool       { return s.running() }
func notPlaying(s *State, p *Player) bool   { return p == nil || s.playing(p.Seat) == 0 }

func teamsInLobby(s *State, _ *Player) bool { return s.inLobby() && s.game.Teams }

func (r rule) allows(s *State, p *Player) error {
	switch {
	case r.who == forVisitors && p == nil && s.kind().Private:
		return ErrPrivate
	case r.who >= forPlayers && p == nil:
		return ErrStranger
	case r.who == forHost && p.Seat != s.settings.Host:
		return ErrNotHost
	case !r.when(s, p):
		return game.ErrStale
	}
	return nil
}

// Check refuses a request that is not the caller's to make now, whatever it holds.
// Decide does so too; this lets a caller find out before it does slow work.
func (s *State) Check(request Request) error {
	if request.Caller.session == "" {
		return ErrStranger
	}
	rule := request.Command.rule()
	if err := rule.allows(s, s.bySession(request.Caller.session)); err != nil {
		return err
	}
	if rule.ofMatch && request.Match != s.settings.Match {
		return game.ErrStale
	}
	return nil
}
