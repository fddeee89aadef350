package room_test

import (
	"slices"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/game/decrypt"
	"hushword/internal/game/gametest"
	"hushword/internal/game/secretcodes"
	"hushword/internal/room"
	"hushword/internal/room/deck"
	"hushword/internal/words/importer"
)

func TestOnlyTheListedOptionsCanBeChosen(t *testing.T) {
	p := pair(t)
	p.refuse("Wren", room.SetOptions{Writing: new(31), Answering: new(31)}, game.ErrNoSuchOption)
	p.refuse("Wren", room.SetOptions{Game: secretcodes.Options{Tokens: 12}}, game.ErrNoSuchOption)
	p.refuse("Wren", room.SetOptions{Use: new(deck.Mixed)}, game.ErrNoSuchOption) // There is nothing to mix in.
	p.refuse("Wren", room.SetOptions{List: new("klingon")}, deck.ErrNoList)
	p.do("Wren", room.Start{})
	p.refuse("Wren", room.SetOptions{Writing: new(30), Answering: new(30)}, game.ErrStale)
}

func TestAGameKeepsItsOptionsWhileTheRoomPlaysAnother(t *testing.T) {
	p := pair(t)
	eleven := room.SetOptions{Game: secretcodes.Options{Tokens: 11}}
	p.do("Wren", eleven)
	p.do("Wren", room.SwitchGame{Game: decrypt.Game.ID})
	p.refuse("Wren", eleven, game.ErrNoSuchOption)
	p.do("Wren", room.SwitchGame{Game: secretcodes.Game.ID})
	p.do("Wren", room.Start{})
	o, _ := p.sees("Robin").Played.(*secretcodes.Observation)
	hushtest.Equal(t, "tokens", o.Tokens, 11)
}

func TestTheHostsOwnWordsAreDealtIfThereAreEnough(t *testing.T) {
	p := pair(t)
	own := gametest.Words(25)
	few := room.SetWords{Reading: importer.Reading{Words: own[:24]}}
	hushtest.Equal(t, "words", p.refuse("Wren", few, deck.ErrListTooFew), game.Details{N: 24, M: 25})
	p.do("Wren", room.SetWords{Reading: importer.Reading{Words: own}})
	p.refuse("Wren", room.SetWords{Reading: importer.Reading{Words: own}}, game.ErrStale) // a repeat
	p.do("Wren", room.Start{})
	foreign := slices.ContainsFunc(p.record.Deal.Words, func(word string) bool { return !slices.Contains(own, word) })
	hushtest.Equal(t, "another word was dealt", foreign, false)
}
