package room

import (
	"hushword/internal/room/access"
	"hushword/internal/room/deck"
)

// These commands choose the room's words. Package deck has their rules.

// ChoosePack adds a pack to those that the room plays, or takes it out.
type ChoosePack struct {
	Pack   string
	Chosen bool
}

func (ChoosePack) rule() rule { return rule{who: forLeader, when: asker.inLobby, ofMatch: true} }

func (cmd ChoosePack) apply(c *change) (err error) {
	c.settings.Deck, err = c.settings.Deck.WithPack(c.resources.Library, cmd.Pack, cmd.Chosen)
	return err
}

// SetWords replaces the host's own list.
type SetWords deck.Upload

func (SetWords) rule() rule { return rule{who: forHost, when: asker.inLobby, ofMatch: true} }

func (cmd SetWords) apply(c *change) error {
	next, list, err := c.dealer().WithOwn(deck.Upload(cmd))
	c.settings.Deck, c.Stock.Own = next, list.Words
	c.excerpt, c.result.Writes.OwnList = deck.ExcerptOf(list.Words, len(list.Words)), &list
	return err
}

// OwnWordsFor describes the host's list to the host, and refuses anyone else.
func (s *State) OwnWordsFor(caller access.Caller) (deck.Own, error) {
	if err := (rule{who: forHost}).allows(s.asker(caller)); err != nil {
		return deck.Own{}, err
	}
	if s.settings.Deck.Own.Count == 0 {
		return deck.Own{}, deck.ErrNoOwnWords
	}
	return s.settings.Deck.Own, nil
}

// LetGuestsAdd turns the guests' words on or off.
type LetGuestsAdd struct{ On bool }

func (LetGuestsAdd) rule() rule { return rule{who: forHost, when: asker.inLobby, ofMatch: true} }

func (cmd LetGuestsAdd) apply(c *change) error {
	c.settings.Deck.GuestsAdd = cmd.On
	return nil
}

// AddWords gives words of the caller's own. Only those with a seat in the next game may.
type AddWords struct{ Words []string }

func (AddWords) rule() rule {
	return rule{who: forPlayers, when: func(a asker) bool { return a.inLobby() && a.settings.Deck.GuestsAdd && a.me.Side != 0 }}
}

func (cmd AddWords) apply(c *change) (err error) {
	c.settings.Deck, err = c.settings.Deck.Give(c.me.Seat, cmd.Words)
	return err
}

// RetractWord takes one of the caller's words out again.
type RetractWord struct{ Word string }

func (RetractWord) rule() rule { return rule{who: forPlayers, when: asker.inLobby} }

func (cmd RetractWord) apply(c *change) error {
	c.settings.Deck = c.settings.Deck.Retract(c.me.Seat, cmd.Word)
	return nil
}
