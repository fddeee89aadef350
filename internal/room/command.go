package room

import (
	"hushword/internal/game"
	"hushword/internal/room/access"
)

// Command is something that a browser asks of a room. Each is a type of this package.
type Command interface {
	rule() rule
	apply(*change) error
}

// Request is a command, with who gives it.
type Request struct {
	Caller  access.Caller
	Match   int // the Observation.Match that they acted on
	Command Command
}

// rule is all that a command states of itself: who may give it, when, and what must be read first.
type rule struct {
	who  audience
	when func(asker) bool // whether the moment is right; nil for always
	// A command that is ofMatch is refused once the room has dealt again.
	ofMatch bool
	// offered leaves the command off a page on which it would be refused or do nothing; nil never does.
	offered func(asker) bool
	reads   func(*State) Reads // nil for nothing
}

// Reads is what has to be fetched from the database into Inputs before a command is decided.
type Reads struct {
	History   bool // the words of earlier deals
	Results   bool // of earlier matches, as Inputs.History
	OwnWords  bool // the whole of the host's list
	PastMatch int  // a finished match, by its number
}

type audience int

const (
	forAnyone   audience = iota // strangers too
	forVisitors                 // strangers too, unless the room is private
	forPlayers
	forLeader // the host, or others while the host is absent
	forHost
)

// asker is a browser in front of a room.
type asker struct {
	*State
	caller access.Caller
	me     *Player // the caller's, or nil for a stranger
}

func (s *State) asker(caller access.Caller) asker {
	return asker{s, caller, s.players.bySession(caller.Session())}
}

func (a asker) session() access.Session { return a.caller.Session() }
func (a asker) isHost() bool            { return a.me != nil && a.me.Seat == a.settings.Host }
func (a asker) notPlaying() bool        { return a.me == nil || a.playing(a.me.Seat) == 0 }

func (r rule) allows(a asker) error {
	switch {
	case r.who == forVisitors && a.me == nil && a.kind().Private:
		return ErrPrivate
	case r.who >= forPlayers && a.me == nil:
		return ErrStranger
	case r.who == forHost && !a.isHost(), r.who == forLeader && !a.leads():
		return ErrNotHost
	case r.when != nil && !r.when(a):
		return game.ErrStale
	}
	return nil
}

// Check refuses a request that is not the caller's to make now, whatever it holds.
// Decide does so too; this lets a caller find out before it does slow work.
func (s *State) Check(request Request) error {
	if request.Caller.Session() == "" {
		return ErrStranger
	}
	rule := request.Command.rule()
	if err := rule.allows(s.asker(request.Caller)); err != nil {
		return err
	}
	if rule.ofMatch && request.Match != s.settings.Match {
		return game.ErrStale
	}
	return nil
}

// Reads returns what a command needs to be decided.
func (s *State) Reads(command Command) (reads Reads) {
	if needs := command.rule().reads; needs != nil {
		reads = needs(s)
	}
	reads.OwnWords = reads.OwnWords && s.settings.Deck.Own.Count > 0
	return reads
}

// May answers which commands a viewer is offered. The zero May, which is the public's, offers none.
type May struct{ viewer asker }

// To reports whether the viewer is offered a command. It asks the same rule that Decide does.
func (m May) To(command Command) bool {
	rule := command.rule()
	return m.viewer.State != nil && rule.allows(m.viewer) == nil && (rule.offered == nil || rule.offered(m.viewer))
}
