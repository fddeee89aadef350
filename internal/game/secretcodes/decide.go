package secretcodes

import (
	"math/rand/v2"
	"strconv"
	"strings"

	"hushword/internal/game"
	"hushword/internal/text"
)

var errNotYours = game.Refuse(game.Forbidden, "refuse.not-your-move")

func (m match) Decide(move game.Move, _ game.Table, _ *rand.Rand) ([]game.Event, error) {
	side := m.sideOf(move.Seat)
	switch {
	case side == 0:
		return nil, game.Refuse(game.Forbidden, "refuse.not-playing")
	case move.Step != m.step, m.phase == game.PhaseOver:
		return nil, game.ErrStale
	}
	switch move.Action {
	case "clue":
		return m.clue(side, move.Fields.Get("word"), move.Fields.Get("number"))
	case "guess":
		return m.guess(side, move.Fields.Get("card"))
	case "stop":
		return m.stop(side)
	case "handover":
		return m.handover()
	}
	return nil, errNotYours
}

func (m *match) mayClue(side game.Side) bool {
	return m.phase == phaseClue && (m.giver == 0 || m.giver == side)
}

func (m *match) clue(side game.Side, word, number string) ([]game.Event, error) {
	if !m.mayClue(side) {
		return nil, errNotYours
	}
	word = text.Clean(word)
	switch {
	case !text.Fits(word, maxClue):
		return nil, game.Reject("word", game.Message{ID: "refuse.too-long", N: maxClue})
	case strings.Contains(word, " "):
		return nil, game.Reject("word", game.Say("sc.refuse.one-word"))
	case !text.HasLetterOrDigit(word):
		return nil, game.Reject("word", game.Say("sc.refuse.no-letter"))
	}
	key := text.Key(word)
	for card, onBoard := range m.deal.Words {
		if !m.found[card] && text.Key(onBoard) == key {
			return nil, game.Reject("word", game.Message{ID: "sc.refuse.on-board", Word: onBoard})
		}
	}
	n, err := strconv.Atoi(strings.TrimSpace(number))
	if err != nil || n < 0 || n > maxNumber {
		return nil, game.Reject("number", game.Say("sc.refuse.number"))
	}
	return []game.Event{Clued{Giver: side, Word: word, Number: n}}, nil
}

func (m *match) guess(side game.Side, choice string) ([]game.Event, error) {
	if m.guesser() != side {
		return nil, errNotYours
	}
	key := side.Other()
	card, err := strconv.Atoi(choice)
	switch {
	case err != nil || card < 0 || card >= cards:
		return nil, game.Reject("card", game.Say("sc.refuse.no-card"))
	case m.found[card]:
		return nil, game.Reject("card", game.Message{ID: "sc.refuse.found", Word: m.deal.Words[card]})
	case m.marked[key-1][card]:
		return nil, game.Reject("card", game.Message{ID: "sc.refuse.marked", Word: m.deal.Words[card]})
	}
	guessed := Guessed{Key: key, Card: card, Role: m.deal.Keys[key-1][card]}
	after, _ := m.Apply(guessed).(match)
	return append([]game.Event{guessed}, after.follow(guessed)...), nil
}

// follow returns what comes of the guess that was just applied.
func (m *match) follow(g Guessed) []game.Event {
	hunting := m.phase == phaseHunt
	switch {
	case g.Role == Assassin, g.Role == Bystander && hunting:
		return []game.Event{Finished{game.Lost}}
	case m.foundCount() == agents:
		return []game.Event{Finished{game.Won}}
	case hunting && m.done(g.Key):
		return []game.Event{HuntPassed{g.Key}}
	case hunting:
		return nil
	case g.Role == Bystander:
		return m.endTurn(Missed)
	case m.done(g.Key):
		return m.endTurn(KeyDone)
	case m.turn().guessesLeft() == 0:
		return m.endTurn(AtLimit)
	}
	return nil
}

func (m *match) endTurn(why Ending) []game.Event {
	// The roles swap, unless the guesser's key has nothing left to give clues for.
	next := m.giver.Other()
	if m.done(next) {
		next = m.giver
	}
	if m.tokens > 0 {
		return []game.Event{TurnEnded{Why: why, Giver: next}}
	}
	// In sudden death, the key that would have given the next clue decides.
	return []game.Event{TurnEnded{Why: why}, HuntPassed{next.Other()}}
}

func (m *match) stop(side game.Side) ([]game.Event, error) {
	switch {
	case m.phase != phaseGuess || m.guesser() != side:
		return nil, errNotYours
	case len(m.turn().guesses) == 0:
		return nil, game.Refuse(game.Invalid, "sc.refuse.guess-first")
	}
	return m.endTurn(Stopped), nil
}

func (m *match) handover() ([]game.Event, error) {
	switch {
	case m.phase != phaseHunt:
		return nil, errNotYours
	case m.done(m.hunter):
		return nil, game.Refuse(game.Invalid, "sc.refuse.hunt-stays")
	}
	return []game.Event{HuntPassed{m.hunter.Other()}}, nil
}

func (m match) Expire() []game.Event {
	if m.phase != phaseGuess {
		return nil
	}
	return m.endTurn(TimeUp)
}

func (match) Join(member game.Member, _ *rand.Rand) []game.Event {
	return []game.Event{SeatChanged{Side: member.Side, Seat: member.Seat}}
}

func (m match) Leave(seat game.Seat, _ *rand.Rand) []game.Event {
	return []game.Event{SeatChanged{Side: m.sideOf(seat)}}
}

func (match) End() []game.Event { return []game.Event{Finished{game.Ended}} }
