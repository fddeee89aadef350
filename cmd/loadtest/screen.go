//go:build linux

package main

import (
	"bytes"
	"hash/crc32"
	"iter"
	"slices"
)

// action is a form that the players use. Earlier ones are preferred.
type action int

const (
	actStart action = iota
	actRematch
	actClue
	actGuess
	actStop
	actClues
	actAnswer
)

var actionNames = [...]string{"start", "rematch", "clue", "guess", "stop", "clues", "answer"}

const cards = 25

// form is an action's form as it was pushed. Its bytes are reused.
type form struct {
	offered      bool
	path, hidden []byte
}

// screen is what a phone has read from its pushes.
type screen struct {
	// stateHash sums up #state's phase, tokens and count of agents, and the cards turned over. Every move that
	// the players make changes one of them, and nobody's coming or going does.
	stateHash uint32
	phase     []byte
	turn      int    // the team whose turn it is
	counts    uint32 // the part of stateHash that is from #state
	shown     uint32 // a bit for each card that is turned over, in Rival Agents
	forms     [len(actionNames)]form
	key       [cards]role
	closed    [cards]bool
	code      []byte // an Encryptor's
}

type role byte

const (
	bystander role = iota
	agent
	assassin
	team1
	team2
)

func (s *screen) in(phase string) bool { return string(s.phase) == phase }

// read updates the screen from a push.
func (s *screen) read(html []byte) {
	for state := range tags(html, `id="state"`) {
		if phase := value(state, ` data-phase="`); !bytes.Equal(phase, s.phase) {
			s.phase = append(s.phase[:0], phase...)
			s.withdraw(actAnswer, actAnswer) // It has a region of its own, and lasts for one phase.
		}
		s.counts, s.turn = crc32.ChecksumIEEE(s.phase), number(value(state, ` data-turn="`))
		for _, count := range [...]string{` data-tokens="`, ` data-found="`} {
			s.counts = s.counts*31 + uint32(number(value(state, count)))
		}
		break
	}
	if has(html, `id="heading"`) { // Only a whole view has the heading.
		s.withdraw(actStart, actAnswer)
		s.shown = 0
		for card := range tags(html, `data-card="`) {
			s.key[number(value(card, ` data-card="`))%cards] = roleOf(value(card, ` data-key="`))
		}
	} else if has(html, `id="act"`) {
		s.withdraw(actClue, actClues)
	}
	for card := range tags(html, ` data-shown="`) {
		s.shown |= 1 << number(value(card, ` data-card="`))
	}
	s.stateHash = s.counts ^ s.shown
	for tag, after := range tags(html, `data-action="`) {
		name := value(tag, ` data-action="`)
		if i := slices.IndexFunc(actionNames[:], func(known string) bool { return known == string(name) }); i >= 0 {
			s.forms[i].read(tag, after)
			s.readChoices(action(i), html)
		}
	}
}

// withdraw forgets some forms, because their region has been replaced.
func (s *screen) withdraw(first, last action) {
	for i := first; i <= last; i++ {
		s.forms[i].offered = false
	}
}

func (s *screen) readChoices(a action, html []byte) {
	switch a {
	case actGuess:
		for radio := range tags(html, `name="card"`) {
			s.closed[number(value(radio, ` value="`))%cards] = has(radio, " disabled")
		}
	case actClues:
		s.code = append(s.code[:0], value(html, ` data-code="`)...)
	}
}

func (f *form) read(tag, after []byte) {
	f.offered, f.path, f.hidden = true, append(f.path[:0], value(tag, ` action="`)...), f.hidden[:0]
	for bytes.HasPrefix(after, []byte(`<input type="hidden"`)) {
		tag, after, _ = bytes.Cut(after, []byte(">"))
		f.hidden = append(append(f.hidden, value(tag, ` name="`)...), '=')
		f.hidden = append(append(f.hidden, value(tag, ` value="`)...), '&')
	}
}

func roleOf(name []byte) role {
	switch string(name) {
	case "agent":
		return agent
	case "assassin":
		return assassin
	case "team1":
		return team1
	case "team2":
		return team2
	}
	return bystander
}

// tags yields each tag that holds marker, and what follows the tag. Scanning is
// enough, because the templates escape quotes and brackets in all that players type.
func tags(html []byte, marker string) iter.Seq2[[]byte, []byte] {
	return func(yield func(tag, after []byte) bool) {
		for rest := html; ; {
			at := bytes.Index(rest, []byte(marker))
			if at < 0 {
				return
			}
			var tag []byte
			tag, rest, _ = bytes.Cut(rest[bytes.LastIndexByte(rest[:at], '<')+1:], []byte(">"))
			if !yield(tag, rest) {
				return
			}
		}
	}
}

func has(html []byte, text string) bool { return bytes.Contains(html, []byte(text)) }

// value returns what stands between opening and the next quote.
func value(tag []byte, opening string) []byte {
	_, after, _ := bytes.Cut(tag, []byte(opening))
	quoted, _, _ := bytes.Cut(after, []byte(`"`))
	return quoted
}

func number(digits []byte) (n int) {
	for _, digit := range digits {
		n = n*10 + int(digit-'0')
	}
	return n
}
