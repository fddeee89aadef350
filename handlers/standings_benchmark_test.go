package handlers_test

import (
	"context"
	"net/http"
	"testing"

	"hushword/db"
	"hushword/handlers/hushtest"
)

// BenchmarkStandingsOf5000Games measures the whole page for a room of eight. Its games are copies of one of each kind.
func BenchmarkStandingsOf5000Games(b *testing.B) {
	site := hushtest.Start(b, withoutLog)
	party := club(site, "secret-codes", 8)
	robin := party[0]
	robin.Do("start")
	party[:2].Finish()
	for _, game := range []string{"decrypt", "rival-agents"} {
		robin.Do("game", "game", game)
		robin.Do("start")
		party.Finish()
	}
	hushtest.Must(b, site.Store.Write(func(ctx context.Context, q *db.Queries) error {
		results, err := q.ListResults(ctx, 1)
		hushtest.Must(b, err)
		for number := int64(len(results)) + 1; number <= 5000; number++ {
			model := results[number%int64(len(results))]
			past, err := q.GetPast(ctx, db.GetPastParams{RoomID: 1, Number: model.Number})
			hushtest.Must(b, err)
			hushtest.Must(b, q.InsertMatch(ctx, db.InsertMatchParams{RoomID: 1, Number: number, Game: past.Game, Rules: 1, Words: hushtest.WordList("w", 25)}))
			hushtest.Must(b, q.SetPast(ctx, db.SetPastParams{RoomID: 1, Number: number, Ending: past.Ending.String, Result: model.Result.String}))
		}
		return nil
	}))
	hushtest.Equal(b, "Robin's games", standingsPage(robin).Find(`[data-standing="Robin"]`).AttrOr("data-played", ""), "5000")
	browser, request := robin.Client, robin.Request(http.MethodHead, robin.Room()+"/standings", nil) // The page is drawn all the same.
	b.ReportAllocs()
	for b.Loop() {
		answer, err := browser.Do(request)
		hushtest.Must(b, err)
		hushtest.Must(b, answer.Body.Close())
		hushtest.Equal(b, "the status", answer.StatusCode, http.StatusOK)
		request.Header.Del("Cookie") // The client adds it each time.
	}
}
