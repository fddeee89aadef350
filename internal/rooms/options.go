package rooms

import (
	"context"
	"slices"
	"strings"

	"hushword/db"
	"hushword/internal/game"
	"hushword/internal/words"
)

const fallbackList = "en"

// Use is how a room plays the host's own words.
type Use string

// The uses.
const (
	Alone  Use = "alone"
	Mixed  Use = "mixed"
	Unused Use = "unused"
)

// ownWords describes the host's list. The words are read only for a deal.
type ownWords struct {
	Count   int            `json:"count"`
	Use     Use            `json:"use"`
	Edition int            `json:"edition"`
	Remarks []game.Message `json:"remarks,omitempty"`
}

var errOption = game.Reject("options", game.Say("refuse.no-option"))

// setOptions changes only the options that were posted.
func (c *change) setOptions() error {
	for _, option := range []struct {
		field   string
		allowed []int
		value   *int
	}{{"tokens", c.game.Tokens, &c.Tokens}, {"timer", timers, &c.Timer}} {
		if !c.fields.Has(option.field) {
			continue
		}
		if *option.value = c.number(option.field); !slices.Contains(option.allowed, *option.value) {
			return errOption
		}
	}
	if c.fields.Has("use") {
		if c.Own.Use = Use(c.fields.Get("use")); c.Own.Count == 0 || !slices.Contains([]Use{Alone, Mixed, Unused}, c.Own.Use) {
			return errOption
		}
	}
	if c.fields.Has("language") {
		return c.chooseList(c.room.rooms.Library, c.fields.Get("language"))
	}
	return nil
}

func (s *settings) chooseList(library *words.Library, id string) error {
	for _, entry := range library.Entries() {
		if entry.ID != id {
			continue
		}
		if s.List = id; entry.BuiltIn {
			s.Language = id
		}
		return nil
	}
	return game.Reject("language", game.Say("refuse.no-option"))
}

// list falls back on a built-in list when the server no longer has the room's.
func (s *settings) list(library *words.Library) string {
	for _, id := range []string{s.List, s.Language} {
		if library.Get(id) != nil {
			return id
		}
	}
	return fallbackList
}

func (c *change) setWords() error {
	if c.number("step") != c.Own.Edition {
		return game.ErrStale
	}
	list, remarks, err := words.Parse([]byte(c.fields.Get("words")))
	if err != nil {
		return err
	}
	c.Own = ownWords{Count: list.Len(), Use: Alone, Edition: c.Own.Edition + 1, Remarks: remarks}
	if c.fields.Get("mix") != "" {
		c.Own.Use = Mixed
	}
	if missing := c.missingWords(c.room.rooms.Library); missing.ID != "" {
		return &game.Refusal{Reason: game.Invalid, Field: "words", Message: missing, Remarks: remarks}
	}
	row := db.PutWordListParams{RoomID: c.room.id, Words: strings.Join(list.Words(), "\n")}
	c.writes = append(c.writes, func(ctx context.Context, q *db.Queries) error { return q.PutWordList(ctx, row) })
	return nil
}

// wordCount is how many words the room can be sure of having.
func (s *state) wordCount(library *words.Library) int {
	if s.Own.Use == Alone {
		return s.Own.Count
	}
	return library.Get(s.list(library)).Len()
}

func (s *state) missingWords(library *words.Library) game.Message {
	if n := s.wordCount(library); n < s.game.Words {
		return game.Message{ID: "lobby.need-words", N: n, M: s.game.Words}
	}
	return game.Message{}
}

func (c *change) drawWords() ([]string, error) {
	ctx, rs := context.Background(), c.room.rooms
	source := words.Source{Main: rs.Library.Get(c.list(rs.Library)), Fill: rs.Library.Get(c.Language)}
	if c.Own.Use == Alone || c.Own.Use == Mixed {
		own, err := rs.Store.Read.GetWordList(ctx, c.room.id)
		if err != nil {
			return nil, err
		}
		if c.Own.Use == Mixed {
			source.Mix = source.Main
		}
		source.Main = words.NewList(strings.Split(own, "\n"))
	}
	deals, err := rs.Store.Read.ListDealtWords(ctx, c.room.id)
	if err != nil {
		return nil, err
	}
	var seen []string
	for _, deal := range slices.Backward(deals) {
		seen = slices.AppendSeq(seen, strings.SplitSeq(deal, "\n"))
	}
	return words.Draw(source, seen, c.game.Words, c.game.Pool, rs.rng), nil
}
