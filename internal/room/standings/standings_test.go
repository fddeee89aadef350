package standings_test

import (
	"fmt"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/room/standings"
)

func holder(seat int, session, name string) standings.Holder {
	return standings.Holder{Seat: seat, Session: session, Name: name}
}

// win is a game that partners won in so many clues.
func win(clues int, partners ...int) standings.Result {
	return standings.Result{
		Game: "codes", Outcome: game.Won, Teams: [][]int{partners}, Feats: []standings.Feat{{ID: "clues", N: clues, Fewest: true, By: partners}},
	}
}

func scores(table standings.Table) (all string) {
	for _, s := range table.Standings {
		all += fmt.Sprintf("%d. %s %d/%d; ", s.Place, s.Name, s.Won, s.Played)
	}
	return all
}

func TestSomeoneInAMatchUnderTwoSeatsCountsOnce(t *testing.T) {
	history := standings.History{
		Results: []standings.Result{win(7, 1, 2, 3)},
		Former:  []standings.Holder{holder(2, "old phone", "Wren"), holder(3, "tablet", "Wren again")}, // The tablet then claimed seat 2.
	}
	table := history.Table([]standings.Holder{holder(1, "a", "Robin"), holder(2, "tablet", "Wren"), holder(4, "d", "Jay")})
	hushtest.Equal(t, "the standings", scores(table), "1. Robin 1/1; 1. Wren 1/1; 3. Jay 0/0; ")
	hushtest.Equal(t, "partnerships and holders", [2]int{len(table.Partnerships), len(table.Games[0].Records[0].Holders)}, [2]int{1, 2})
}

func TestARecordGoesToTheFirstPeopleWhoSetItAndNeverToAComputer(t *testing.T) {
	members := []standings.Holder{holder(1, "a", "Robin"), holder(2, "b", "Wren"), holder(5, "c", "Jay")}
	history := standings.History{
		Results: []standings.Result{win(9, 1, 2), win(8, 3, 1), win(6, 2, standings.Computer), win(6, 1, 2), win(2, standings.Computer)},
		Former:  []standings.Holder{holder(3, "c", "Jay")},
	}
	record := history.Table(members).Games[0].Records[0]
	hushtest.Equal(t, "the record", fmt.Sprint(record.N, len(record.Holders), record.WithComputer), "6 1 true")
	for want, partners := range map[int][]int{6: {2, 1}, 8: {1, 5}, 0: {2, 5}} {
		hushtest.Equal(t, fmt.Sprint("the best of ", partners), history.Best(members, "codes", partners), want)
	}
}
