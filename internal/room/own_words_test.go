package room_test

import (
	"encoding/json"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/room/deck"
)

func TestAListAsFormat4DescribedItLosesNothing(t *testing.T) {
	const stored = `{"count":3,"use":"mixed","edition":2,"remarks":[{"kind":"other-column","n":1,"word":"Deutsch"}],` +
		`"columns":[{"Number":1,"Header":"English","Examples":"Oak"}],"column":1,"separators":["line","comma"],"separator":"comma","source":48}`
	var own deck.Own
	hushtest.Must(t, json.Unmarshal([]byte(stored), &own))
	again, err := json.Marshal(own)
	hushtest.Must(t, err)
	hushtest.Equal(t, "the description", string(again), stored)
}
