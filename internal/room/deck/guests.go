package deck

import (
	"slices"

	"hushword/internal/game"
	"hushword/internal/text"
	"hushword/internal/words"
)

const (
	// MaxGuestWords is how many words each guest may give.
	MaxGuestWords = 5
	// A room's settings hold them, so even a run of emoji must stay small.
	maxGuestWordBytes = 120
)

// guestWord is a word that somebody has given. Nobody else sees it until it is dealt.
type guestWord struct {
	Seat game.Seat `json:"seat"`
	Word string    `json:"word"`
}

// givenBy returns the words of some guests.
func (d Deck) givenBy(seats ...game.Seat) (list []string) {
	for _, given := range d.GuestWords {
		if slices.Contains(seats, given.Seat) {
			list = append(list, given.Word)
		}
	}
	return list
}

// guestWordsInPlay has a word twice if two guests gave it, since the count must not tell them so.
func (d Deck) guestWordsInPlay() (list []string) {
	for _, given := range d.GuestWords {
		if d.GuestsAdd {
			list = append(list, given.Word)
		}
	}
	return list
}

// Give adds words of a guest's. It never compares them with anyone else's: a refusal would reveal theirs.
func (d Deck) Give(seat game.Seat, typed []string) (Deck, error) {
	var err error = ErrNoWord
	for _, word := range typed {
		word = text.Clean(word)
		switch mine := d.givenBy(seat); {
		case word == "":
			continue
		case !text.Fits(word, words.MaxLen), len(word) > maxGuestWordBytes:
			return d, ErrWordTooLong.With(game.Details{N: words.MaxLen})
		case slices.ContainsFunc(mine, func(given string) bool { return text.Key(given) == text.Key(word) }):
		case len(mine) >= MaxGuestWords:
			return d, ErrManyWords.With(game.Details{N: MaxGuestWords})
		default:
			d.GuestWords = game.Append(d.GuestWords, guestWord{seat, word})
		}
		err = nil
	}
	return d, err
}

// Retract takes one of a guest's words out again.
func (d Deck) Retract(seat game.Seat, word string) Deck {
	d.GuestWords = game.Without(d.GuestWords, func(given guestWord) bool { return given == guestWord{seat, word} })
	return d
}

// RetractAll takes out the words of a guest who has left.
func (d Deck) RetractAll(seat game.Seat) Deck {
	d.GuestWords = game.Without(d.GuestWords, func(given guestWord) bool { return given.Seat == seat })
	return d
}
