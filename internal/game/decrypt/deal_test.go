package decrypt_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/game/decrypt"
	"hushword/internal/game/gametest"
)

func TestRandomGames(t *testing.T) {
	outcomes := gametest.Check(t, gametest.Subject{
		Game: decrypt.Game, Offers: gametest.Offers, Move: gametest.Player.Move, Blunder: gametest.Blunder,
		Options: []game.Options{decrypt.Options{Pace: decrypt.InTurns}, decrypt.Options{Pace: decrypt.Together}},
		Lacks: func(observation game.Observation) bool {
			o, _ := observation.(*decrypt.Observation)
			return o.Need != decrypt.Need{}
		},
	})
	if outcomes[game.Won] == 0 || outcomes[game.Draw] == 0 || outcomes[game.Ended] == 0 {
		t.Errorf("some ending never came up: %v", outcomes)
	}
}

func TestFourToTwelvePlayInTeamsOfAtLeastTwo(t *testing.T) {
	if g := decrypt.Game; !g.Compete || g.MinSide != 2 || g.Seats != 12 || g.MaxSide != 10 {
		t.Fatalf("the game is %+v", g)
	}
}

func (t *table) keywords(seat game.Seat) string {
	teams := t.seenBy(seat).Teams
	return strings.Join(slices.Concat(teams[0].Keywords[:], teams[1].Keywords[:]), ",")
}

func TestTheOtherTeamsKeywordsAreHiddenUntilTheEnd(t *testing.T) {
	table := sit(t)
	for _, turn := range []string{"M", ".", "M"} {
		hushtest.Equal(t, "Robin sees", table.keywords(robin), "Ocean,Ice cream,море,猫,,,,")
		hushtest.Equal(t, "Lark sees", table.keywords(lark), ",,,,Piano,Tiger,Cloud,Anchor")
		hushtest.Equal(t, "Lark's second", table.seenBy(lark).Teams[1].Keywords[1], "Tiger")
		hushtest.Equal(t, "a spectator sees", table.keywords(spectator), ",,,,,,,")
		table.play(turn)
	}
	table.do(lark, decrypt.Name{})
	hushtest.Equal(t, "at the end", table.keywords(lark), "Ocean,Ice cream,море,猫,Piano,Tiger,Cloud,Anchor")
}

func TestCodesAreDrawnEvenlyFromTheTwentyFourAndMayRepeat(t *testing.T) {
	table := sit(t)
	table.write()
	attempt := game.Attempt{Seat: robin, Step: table.step(), Move: decrypt.Answer{Code: decrypt.Code{1, 2, 3}}}
	rng, counts := rand.New(rand.NewPCG(3, 4)), map[string]int{}
	for range 24_000 {
		events, err := table.match.Decide(attempt, table.room, rng)
		hushtest.Must(t, err)
		drawn, _ := events[len(events)-1].(decrypt.CodeDrawn)
		counts[drawn.Code.String()]++
	}
	hushtest.Even(t, "the code", counts, 24)
	digits := regexp.MustCompile(`^[1-4]{3}$`)
	for code := range counts {
		if !digits.MatchString(code) || code[0] == code[1] || code[0] == code[2] || code[1] == code[2] {
			t.Errorf("%s was drawn", code)
		}
	}
}

func TestTheStartAlternatesFromGameToGame(t *testing.T) {
	for played, first := range []game.Seat{wren, lark, wren, lark} {
		sit(t, func(s *game.Setup) { s.Played = played }).expect(decrypt.PhaseClues, first)
	}
}

func TestTheEncryptorsRolePassesAlongEachTeam(t *testing.T) {
	table := sit(t)
	order := []game.Seat{wren, lark, robin, swift, finch, lark, wren, swift, robin, lark}
	for turn, encryptor := range order[:8] {
		table.expect(decrypt.PhaseClues, encryptor)
		teams := table.seenBy(spectator).Teams
		hushtest.Equal(t, "next for this team", teams[turn%2].Next, order[turn+2])
		hushtest.Equal(t, "next for the other", teams[1-turn%2].Next, order[turn+1])
		table.play(".")
	}
}

func TestWhoeverHasWaitedLongestAcrossGamesGoesFirst(t *testing.T) {
	table := sit(t, func(s *game.Setup) { s.Members[0].LastClued, s.Members[1].LastClued, s.Members[2].LastClued = 7, 3, 5 })
	for _, encryptor := range []game.Seat{robin, finch, wren, robin} {
		table.expect(decrypt.PhaseClues, encryptor)
		table.play("..")
	}
}
