package rooms_test

import (
	"math/rand/v2"
	"regexp"
	"testing"

	"hushword/internal/game/gametest"
	"hushword/internal/game/secretcodes"
	"hushword/internal/rooms"
	"hushword/internal/rooms/roomtest"
)

func TestACodeIsReadHoweverItIsTyped(t *testing.T) {
	for _, typed := range []string{
		"BCDF", "bcdf", " bc df ", "b-c-d-f", "BCDF.", "“BCDF”", "bc\u00a0df\n", "ＢＣＤＦ", "bc\u200bdf",
		"https://example.com/r/BCDF", "example.com/r/bcdf/", "http://192.168.1.5:8080/games/r/BCDF/tv?hold=1#top",
		"https://example.com/r/r/BCDF", "https://example.com/r/BCDF/move/a-token", "Join us: https://example.com/r/BCDF, now!",
	} {
		gametest.Equal(t, typed, rooms.ReadCode(typed), "BCDF")
	}
}

func TestAMistypedCodeFindsNoRoomAndLoadsNothing(t *testing.T) {
	s := serve(t)
	for code, wellFormed := range map[string]bool{
		"BCDF": true, "BCDFGHJK": true, "": false, "BCD": false, "BCDFGHJKM": false, "BADF": false, "BC1F": false, "bcdf": false, "BCДF": false,
	} {
		gametest.Equal(t, code+" is well formed", rooms.WellFormed(code), wellFormed)
		_, err := s.Get(code)
		gametest.Refused(t, err, "refuse.no-room")
	}
	gametest.Equal(t, "rooms", stats(t, s), rooms.Stats{})
}

func TestNewCodesAreConsonantsWithNoLookalikesOrRudeWords(t *testing.T) {
	rng, letters := rand.New(rand.NewPCG(1, 2)), map[byte]int{}
	shape, unfit := regexp.MustCompile(`^[A-Z]{4}$`), regexp.MustCompile(`[AEIOUYLQV]|FCK|KKK|SHT|XXX`)
	for range 20_000 {
		code := rooms.NewCode(rng, 0)
		if !shape.MatchString(code) || unfit.MatchString(code) || !rooms.WellFormed(code) || rooms.ReadCode(code) != code {
			t.Fatalf("drew %q", code)
		}
		letters[code[0]]++
	}
	gametest.Even(t, "the first letter", letters, 17)
}

func TestCodesGrowSoThatAtMostOneInFiftyIsInUse(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for count, length := range map[int64]int{0: 4, 1670: 4, 1671: 5, 28_397: 5, 28_398: 6, 1_000_000: 7, 1 << 40: 8} {
		gametest.Equal(t, "length", len(rooms.NewCode(rng, count)), length)
	}
}

func TestACodeInUseIsNotGivenAgain(t *testing.T) {
	store, _ := roomtest.Database(t)
	// With the same seed, the second server's first draw is the first one's code.
	first := gather(t, roomtest.Serve(t, store, 1, games...), secretcodes.Game, "Wren")
	second := gather(t, roomtest.Serve(t, store, 1, games...), secretcodes.Game, "Robin")
	if first.code == second.code {
		t.Fatalf("both rooms are %s", first.code)
	}
	first.Restart(0)
	gametest.Equal(t, "the first host", first.view("Wren").Menu.Name, "Wren")
}
