package room_test

import (
	"math/rand/v2"
	"regexp"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/room"
)

func TestACodeIsReadHoweverItIsTyped(t *testing.T) {
	for _, typed := range []string{
		"BCDF", "bcdf", " bc df ", "b-c-d-f", "BCDF.", "“BCDF”", "bc\u00a0df\n", "ＢＣＤＦ", "bc\u200bdf",
		"https://example.com/r/BCDF", "example.com/r/bcdf/", "http://192.168.1.5:8080/games/r/BCDF/tv?hold=1#top",
		"https://example.com/r/r/BCDF", "https://example.com/r/BCDF/move/a-token", "Join us: https://example.com/r/BCDF, now!",
		"Room BCDF", "Room BCDF · Hushword", "Le code : bcdf !", "http code BCDF",
	} {
		hushtest.Equal(t, typed, room.ReadCode(typed), "BCDF")
	}
}

func TestAWellFormedCodeIsFourToEightOfTheCodeLetters(t *testing.T) {
	for code, wellFormed := range map[string]bool{
		"BCDF": true, "BCDFGHJK": true, "": false, "BCD": false, "BCDFGHJKM": false, "BADF": false, "BC1F": false, "bcdf": false, "BCДF": false,
	} {
		hushtest.Equal(t, code+" is well formed", room.WellFormed(code), wellFormed)
	}
}

func TestNewCodesAreConsonantsWithNoLookalikesOrRudeWords(t *testing.T) {
	rng, letters := rand.New(rand.NewPCG(1, 2)), map[byte]int{}
	shape, unfit := regexp.MustCompile(`^[A-Z]{4}$`), regexp.MustCompile(`[AEIOUYLQV]|FCK|KKK|SHT|XXX`)
	for range 20_000 {
		code := room.NewCode(rng, 0)
		if !shape.MatchString(code) || unfit.MatchString(code) || !room.WellFormed(code) || room.ReadCode(code) != code {
			t.Fatalf("drew %q", code)
		}
		letters[code[0]]++
	}
	hushtest.Even(t, "the first letter", letters, 17)
}

func TestCodesGrowSoThatAtMostOneInFiftyIsInUse(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for count, length := range map[int64]int{0: 4, 1670: 4, 1671: 5, 28_397: 5, 28_398: 6, 1_000_000: 7, 1 << 40: 8} {
		hushtest.Equal(t, "length", len(room.NewCode(rng, count)), length)
	}
}
