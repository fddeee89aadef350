package handlers

import (
	"errors"

	"hushword/handlers/guard"
	"hushword/internal/game"
	"hushword/internal/live"
	"hushword/internal/quota"
	"hushword/internal/room"
	"hushword/internal/room/deck"
	"hushword/internal/words/importer"
)

// bytesPerEntry is what one entry of a stored list counts as, towards the limit on lists.
const bytesPerEntry = 16

// storedLists fetches rooms' own word lists for their hosts, and copies them to new rooms.
type storedLists struct {
	finder roomFinder
	listKB *guard.Rate[quota.Address]
	work   *guard.WorkQueue
}

// storedList is a room's own list, with its words.
type storedList struct {
	deck.Own
	words []string
}

// charge counts a list towards the address's limit. It is due even if the list is refused, since reading it costs the same.
func (l storedLists) charge(c *request, bytes int) error {
	return l.listKB.Spend(c.address, 1+bytes>>10)
}

// fetch refuses all but the room's host, and charges as much as for an upload of the list.
func (l storedLists) fetch(c *request, r *live.Room) (list storedList, err error) {
	if list.Own, err = r.State().OwnWordsFor(c.caller); err != nil {
		return storedList{}, err
	}
	if err := l.charge(c, list.Count*bytesPerEntry); err != nil {
		return storedList{}, err
	}
	err = l.work.Do(c.ctx(), c.address, func() (err error) {
		list.words, err = r.OwnWords(c.ctx())
		return err
	})
	return list, err
}

// toCopy fetches the list that a new room is to start with, if its host gave the code of another of their rooms.
func (l storedLists) toCopy(c *request, code string) (storedList, error) {
	if code == "" {
		return storedList{}, nil
	}
	from, err := l.finder.byCode(c, room.ReadCode(code))
	if errors.Is(err, live.ErrNoRoom) {
		return storedList{}, deck.ErrNoOwnWords
	}
	if err != nil {
		return storedList{}, err
	}
	return l.fetch(c, from)
}

// copyTo gives a new room its list. One that is too short for the new game is mixed with the built-in words.
func (l storedLists) copyTo(c *request, code string, list storedList) error {
	r, err := l.finder.byCode(c, code)
	if err != nil {
		return err
	}
	seen := r.State().Observe(c.caller)
	if !seen.May.To(room.SetWords{}) || seen.Next.Own.Count > 0 {
		return nil // An earlier post of the same form made this room, and copied the list.
	}
	set := room.SetWords{Reading: importer.Reading{Words: list.words}, Mix: list.Use == deck.Mixed || list.Count < seen.Game.Words}
	err = r.Do(room.Request{Caller: c.caller, Match: seen.Match, Command: set})
	if errors.Is(err, game.ErrStale) {
		return nil // Another post of the same form has copied the list meanwhile.
	}
	return err
}
