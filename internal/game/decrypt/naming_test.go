package decrypt_test

import (
	"strings"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/game/decrypt"
)

func naming(guesses ...string) (move decrypt.Name) {
	copy(move.Guesses[:], guesses)
	return move
}

func TestEachTeamNamesTheOthersKeywordsOnceAndTheResultStands(t *testing.T) {
	table := sit(t)
	table.play("M.")
	if table.try(lark, naming("Ocean")) == nil {
		t.Fatal("keywords were named during the game")
	}
	table.play("M")
	result, step := table.match.Status(), table.step()
	hushtest.Equal(t, "a spectator sees", table.keywords(spectator), ",,,,,,,")
	hushtest.Refused(t, table.try(spectator, naming("Ocean")), game.ErrNotPlaying)
	tooLong := hushtest.Refused(t, table.try(lark, naming("", strings.Repeat("x", 500))), decrypt.ErrGuessTooLong)
	hushtest.Equal(t, "the guess at fault", tooLong.Place, 2)

	table.do(lark, naming(" an OCEAN? ", "ice", "", "猫"))
	hushtest.Equal(t, "right", table.seenBy(robin).Teams[1].Naming.Right, [4]bool{true, false, false, true})
	hushtest.Equal(t, "a spectator sees", table.keywords(spectator), "Ocean,Ice cream,море,猫,,,,")
	hushtest.Equal(t, "Robin sees", table.keywords(robin), "Ocean,Ice cream,море,猫,,,,")
	hushtest.Refused(t, table.try(swift, naming("Ocean", "Ice cream")), decrypt.ErrAlreadyAnswered)

	hushtest.Must(t, table.tryAt(step, robin, naming())) // The other team's try has not made the form stale.
	hushtest.Equal(t, "a spectator sees", table.keywords(spectator), "Ocean,Ice cream,море,猫,Piano,Tiger,Cloud,Anchor")
	hushtest.Equal(t, "the result", table.match.Status(), result)
}

func TestAPluralNamesAKeywordAndAListDoesNot(t *testing.T) {
	table := sit(t)
	table.play("M.M")
	table.do(robin, naming("pianos", "lion, tiger, cat", "the clouds", "anchorage"))
	hushtest.Equal(t, "right", table.seenBy(robin).Teams[0].Naming.Right, [4]bool{true, false, true, false})
}

func TestNobodyWaitsForATeamOfComputersToNameKeywords(t *testing.T) {
	table := sit(t)
	table.play("M.M")
	table.room.Unowned = []game.Seat{lark, swift}
	hushtest.Equal(t, "a spectator sees", table.keywords(spectator), "Ocean,Ice cream,море,猫,,,,")
}

func TestAKeywordIsNamedInThePluralOfItsLanguageAndNotByAnotherWord(t *testing.T) {
	// Each is a keyword, its plural, and another word that looks like it.
	for language, cases := range map[string][]string{
		"en": {"City/cities/cite", "Mouse/the mice/mousse", "Knife/knives/knifer", "Plan/plans/planes", "Universe/universes/university", "Bat (animal)/bats/animals"},
		"de": {
			"Haus/die Häuser/Hausse", "Blume/Blumen/Blumer", "Spiel/Spiele/Spieler", "Fisch/Fische/Fischer", "Königin/Königinnen/König",
			"Museum/Museen/Muse", "Apfel/Äpfel/Apfelmus", "Ei/Eier/Eis", "Dach/Dächer/Dachs", "Reis/Reis/Reisen", "Fuß/Füße/Fussel", "Kochbuch/Kochbücher/Koch",
		},
		"fr": {
			"Cheval/les chevaux/chevalier", "Château/châteaux/châtain", "Œil/yeux/œillet", "Port/ports/portes", "Genou/genoux/genre",
			"Pomme de terre/les pommes de terre/pommes", "Arc-en-ciel/arcs-en-ciel/arcs",
		},
		"es": {"Lápiz/los lápices/lapicero", "Corazón/corazones/coraza", "Casa/casas/casos", "Oso polar/osos polares/osos", "Rey/reyes/reina"},
	} {
		for _, c := range cases {
			words := strings.Split(c, "/")
			table := sit(t, func(s *game.Setup) { s.Language, s.Words[0], s.Words[1] = language, words[0], words[0] })
			table.play("M.M")
			table.do(lark, naming(words[1], words[2]))
			hushtest.Equal(t, c, table.seenBy(lark).Teams[1].Naming.Right, [4]bool{true})
		}
	}
}
