package game

import (
	"encoding/json"
	"fmt"
	"reflect"
)

// Event is a stored fact. It records outcomes, never a seed or a question for
// the rules, so an old match reads the same after word lists or rules change.
type Event interface{ Kind() string }

// Chatter marks an event that is a private note or pick rather than play. Its
// rate is limited, and it makes nobody's move stale.
type Chatter interface{ Chatter() }

type stored[T any] struct {
	Kind string `json:"kind"`
	Data T      `json:"data"`
}

// Encode returns the stored form of one move's events.
func Encode(events []Event) (string, error) {
	all := make([]stored[Event], len(events))
	for i, e := range events {
		all[i] = stored[Event]{e.Kind(), e}
	}
	data, err := json.Marshal(all)
	return string(data), err
}

// Decode reads what Encode wrote: the game's own kinds of event, and those like also. Its errors never quote the data, which holds secrets.
func (g *Game) Decode(data string, also ...Event) ([]Event, error) {
	var all []stored[json.RawMessage]
	if json.Unmarshal([]byte(data), &all) != nil {
		return nil, fmt.Errorf("%s: a stored move is not a list of events", g.ID)
	}
	events := make([]Event, len(all))
	for i, s := range all {
		ofKind := func(e Event) bool { return e.Kind() == s.Kind }
		model := Find(g.Events, ofKind)
		if model == nil {
			model = Find(also, ofKind)
		}
		if model == nil {
			return nil, fmt.Errorf("%s: unknown kind of event", g.ID)
		}
		event, err := decodeLike(model, s.Data)
		if err != nil {
			return nil, fmt.Errorf("%s: unreadable %s event", g.ID, s.Kind)
		}
		events[i] = event
	}
	return events, nil
}

// DecodeOptions reads a game's options from their JSON.
func (g *Game) DecodeOptions(data []byte) (Options, error) {
	if g.Options == nil || data == nil {
		return g.Options, nil
	}
	stored, err := decodeLike(g.Options, data)
	if err != nil {
		return nil, fmt.Errorf("%s: unreadable options", g.ID)
	}
	return g.Options.With(stored)
}

// decodeLike reads JSON into a new value of the same type as model.
func decodeLike[T any](model T, data []byte) (T, error) {
	value := reflect.New(reflect.TypeOf(model))
	err := json.Unmarshal(data, value.Interface())
	decoded, _ := reflect.TypeAssert[T](value.Elem())
	return decoded, err
}

// ApplyAll returns the match after these events.
func ApplyAll(m Match, events []Event) Match {
	for _, e := range events {
		m = m.Apply(e)
	}
	return m
}
