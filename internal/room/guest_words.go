package room

import (
	"slices"

	"hushword/internal/game"
	"hushword/internal/text"
	"hushword/internal/words"
)

const (
	// MaxGuestWords is how many words each guest may have in the hat.
	MaxGuestWords = 5
	// A room's settings hold them, so even a run of emoji must stay small.
	maxGuestWordBytes = 120
)

// guestWord is a word that somebody has dropped in. Nobody else sees it until it is dealt.
type guestWord struct {
	Seat game.Seat `json:"seat"`
	Word string    `json:"word"`
}

// guestWords keeps a word that two guests gave twice, since its count must not tell them so.
func (s *State) guestWords() []string {
	if !s.settings.GuestsAdd {
		return nil
	}
	return s.guestWordsOf(func(game.Seat) bool { return true })
}

func (s *State) guestWordsOf(whose func(game.Seat) bool) (list []string) {
	for _, given := range s.settings.GuestWords {
		if whose(given.Seat) {
			list = append(list, given.Word)
		}
	}
	return list
}

func (s *State) wordsGivenBy(p *Player) []string {
	return s.guestWordsOf(func(seat game.Seat) bool { return seat == p.Seat })
}

// wordsOfSide returns what the players on one side of the next game have given, and may be dealt.
func (s *State) wordsOfSide(side game.Side) []string {
	return s.dealable(s.guestWordsOf(func(seat game.Seat) bool { return s.people.Get(seat).NextSide == side }))
}

// LetGuestsAdd turns the guests' words on or off. While they are off they are kept, and not dealt.
type LetGuestsAdd struct{ On bool }

func (LetGuestsAdd) rule() rule { return rule{who: forHost, when: lobbyOnly, ofMatch: true} }

func (cmd LetGuestsAdd) apply(c *change) error {
	c.settings.GuestsAdd = cmd.On
	return nil
}

// AddWords drops in words of the caller's own. Only those with a seat in the next game may.
type AddWords struct{ Words []string }

func (AddWords) rule() rule {
	return rule{who: forPlayers, when: func(s *State, p *Player) bool { return s.inLobby() && s.settings.GuestsAdd && p.Side != 0 }}
}

// apply never compares a word with anyone else's: a refusal would reveal theirs.
func (cmd AddWords) apply(c *change) error {
	typed := false
	for _, word := range cmd.Words {
		word = text.Clean(word)
		mine := c.wordsGivenBy(c.me)
		switch {
		case word == "":
			continue
		case !text.Fits(word, words.MaxLen), len(word) > maxGuestWordBytes:
			return ErrWordTooLong.With(game.Details{N: words.MaxLen})
		case slices.ContainsFunc(mine, func(given string) bool { return text.Key(given) == text.Key(word) }):
		case len(mine) >= MaxGuestWords:
			return ErrManyWords.With(game.Details{N: MaxGuestWords})
		default:
			c.settings.GuestWords = game.Append(c.settings.GuestWords, guestWord{c.me.Seat, word})
		}
		typed = true
	}
	if !typed {
		return ErrNoWord
	}
	return nil
}

// RetractWord takes one of the caller's words out again.
type RetractWord struct{ Word string }

func (RetractWord) rule() rule { return rule{who: forPlayers, when: lobbyOnly} }

func (cmd RetractWord) apply(c *change) error {
	c.settings.GuestWords = without(c.settings.GuestWords, func(given guestWord) bool { return given == guestWord{c.me.Seat, cmd.Word} })
	return nil
}
