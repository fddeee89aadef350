package decrypt_test

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"hushword/internal/game"
	"hushword/internal/game/decrypt"
	"hushword/internal/game/gametest"
)

func TestRandomGames(t *testing.T) {
	outcomes := gametest.Check(t, decrypt.Game, 2000)
	if outcomes[game.Won] == 0 || outcomes[game.Draw] == 0 || outcomes[game.Ended] == 0 {
		t.Errorf("some ending never came up: %v", outcomes)
	}
}

func TestFourToTwelvePlayInTeamsOfAtLeastTwo(t *testing.T) {
	if g := decrypt.Game; !g.Teams || g.MinSide != 2 || g.Seats != 12 || g.MaxSide != 10 {
		t.Fatalf("the game is %+v", g)
	}
}

func (t *table) keywords(seat game.Seat) string {
	var words []string
	for _, sheet := range t.board(seat).Sheets {
		for _, column := range sheet.Columns {
			words = append(words, column.Keyword)
		}
	}
	return strings.Join(words, ",")
}

func TestTheOtherTeamsKeywordsAreHiddenUntilTheEnd(t *testing.T) {
	table := sit(t)
	for _, turn := range []string{"M", ".", "M"} {
		gametest.Equal(t, "Robin sees", table.keywords(robin), "Ocean,Ice cream,море,猫,,,,")
		gametest.Equal(t, "Lark sees", table.keywords(lark), ",,,,Piano,Tiger,Cloud,Anchor")
		gametest.Equal(t, "Lark's second", table.board(lark).Keywords[1], decrypt.Keyword{Digit: 2, Word: "Tiger"})
		gametest.Equal(t, "a spectator sees", table.keywords(""), ",,,,,,,")
		table.play(turn)
	}
	gametest.Equal(t, "at the end", table.keywords(lark), "Ocean,Ice cream,море,猫,Piano,Tiger,Cloud,Anchor")
}

func TestCodesAreDrawnEvenlyFromTheTwentyFourAndMayRepeat(t *testing.T) {
	table := sit(t)
	table.write()
	move := game.Move{Seat: robin, Action: "answer", Step: table.step(), Fields: map[string][]string{"digit1": {"1"}, "digit2": {"2"}, "digit3": {"3"}}}
	rng, counts := rand.New(rand.NewPCG(3, 4)), map[string]int{}
	for range 24_000 {
		events, err := table.match.Decide(move, table.room, rng)
		gametest.Equal(t, "refusal", err, nil)
		drawn, _ := events[len(events)-1].(decrypt.CodeDrawn)
		counts[drawn.Code.String()]++
	}
	gametest.Even(t, "the code", counts, 24)
	digits := regexp.MustCompile(`^[1-4]{3}$`)
	for code := range counts {
		if !digits.MatchString(code) || code[0] == code[1] || code[0] == code[2] || code[1] == code[2] {
			t.Errorf("%s was drawn", code)
		}
	}
}

func TestTheStartAlternatesFromGameToGame(t *testing.T) {
	for played, first := range []game.Seat{wren, lark, wren, lark} {
		sit(t, func(s *game.Setup) { s.Played = played }).expect("clues", first)
	}
}

func TestTheEncryptorsRolePassesAlongEachTeam(t *testing.T) {
	table := sit(t)
	order := []game.Seat{wren, lark, robin, swift, finch, lark, wren, swift, robin, lark}
	for turn, encryptor := range order[:8] {
		table.expect("clues", encryptor)
		scores := table.board("").Scores
		gametest.Equal(t, "next for this team", scores[turn%2].Next, string(order[turn+2]))
		gametest.Equal(t, "next for the other", scores[1-turn%2].Next, string(order[turn+1]))
		table.play(".")
	}
}

func TestWhoeverHasWaitedLongestAcrossGamesGoesFirst(t *testing.T) {
	table := sit(t, func(s *game.Setup) { s.Members[0].LastClued, s.Members[1].LastClued, s.Members[2].LastClued = 7, 3, 5 })
	for _, encryptor := range []game.Seat{robin, finch, wren, robin} {
		table.expect("clues", encryptor)
		table.play("..")
	}
}
