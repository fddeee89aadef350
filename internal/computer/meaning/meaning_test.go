package meaning

import (
	"strings"
	"testing"

	"hushword/internal/words"
)

func TestEveryBuiltInWordHasItsAssociationsAndEveryWordAVector(t *testing.T) {
	library, err := words.Open("")
	if err != nil {
		t.Fatal(err)
	}
	for id := range languages {
		l, fewest := Open(id), 22
		if id == "en" {
			fewest = 36
		}
		var packs []string
		for _, pack := range library.Packs(id, nil) {
			packs = append(packs, pack.ID)
		}
		for _, word := range library.Words(id, packs...) {
			if clues := l.CluesFor(l.Read(word)); len(l.Read(word).parts) != 1 || len(l.Read(word).parts[0].links) < fewest || len(clues) < fewest-4 {
				t.Errorf("%s: %s has %d clues", id, word, len(clues))
			}
		}
		table := mustInflate("vectors/" + id + ".bin.gz")
		if rows := len(strings.Fields(mustInflate("vectors/" + id + ".txt.gz"))); rows*vectorBytes != len(table) || rows < 20_000 {
			t.Errorf("%s has %d words for %d bytes of vectors", id, rows, len(table))
		}
	}
}

func TestAClueIsReadWhateverItsCaseAccentsInflectionOrCompounds(t *testing.T) {
	for _, c := range []struct{ language, board, clues string }{
		{"en", "Bank Tiger Piano Cloud", "money/MONEY/loans/river/a pile of cash/money-lender/mortgagemoney/embezzlement/morgage"},
		{"en", "Bat Spoon Cloud Queen", "Dracula/baseball/vampires"},
		{"de", "Hund Löffel Wolke Klavier", "bellen/Welpen/Dackelleine/Dackelleinen/PUDEL"},
		{"fr", "Avocat Nuage Piano Tigre", "procès/proces/PLAIDER/plaidait/guacamole"},
		{"es", "Banco Nube Piano Tigre", "préstamo/prestamos/dinero/sentarse"},
	} {
		l, board := Open(c.language), strings.Fields(c.board)
		for typed := range strings.SplitSeq(c.clues, "/") {
			clue := l.Read(typed)
			for _, other := range board[1:] {
				if Fit(clue, l.Read(board[0])) <= Fit(clue, l.Read(other)) {
					t.Errorf("%s fits %s as well as %s", typed, other, board[0])
				}
			}
		}
	}
	for _, nonsense := range []string{"", "xqzvbk", "🦉", "東京", "hint7x2", strings.Repeat("z", 60)} {
		if Open("en").Read(nonsense).Understood() {
			t.Errorf("it understands %q", nonsense)
		}
	}
}

func TestFragmentsAndFormsOfAWordResembleIt(t *testing.T) {
	for id, pairs := range map[string]string{
		"en": "snow/Snowman starfish/Star teeth/Tooth feet/Foot mice/Mouse geese/Goose knives/Knife baking/Baker musician/Music flew/Fly",
		"de": "Häuser/Haus Handschuh/Hand backen/Bäcker Mäuse/Maus",
		"fr": "chevaux/Cheval parapluie/Pluie dentiste/Dent yeux/Œil",
		"es": "peces/Pez girasol/Sol panadero/Pan luces/Luz",
	} {
		l := Open(id)
		for pair := range strings.FieldsSeq(pairs) {
			clue, word, _ := strings.Cut(pair, "/")
			if given := l.Read(clue); !given.Resembles(l.Read(word)) && !given.parts[0].unsuitable {
				t.Errorf("%s could be given for %s", clue, word)
			}
		}
	}
	if l := Open("en"); l.Read("money").Resembles(l.Read("Bank")) || l.Read("stripe").Resembles(l.Read("Tiger")) {
		t.Error("a fair clue is ruled out")
	}
}

func TestAnUnsuitableWordIsReadButNeverGiven(t *testing.T) {
	for id := range languages {
		l, unsuitable := Open(id), strings.Fields(mustRead("unsuitable/"+id+".txt"))
		var given []*textWord
		for _, clue := range l.clues {
			given = append(given, clue.text().parts...)
		}
		for _, word := range unsuitable[:10] { // as when a room's own list has the word
			for _, clue := range l.CluesFor(l.Read(word)) {
				given = append(given, clue.parts...)
			}
		}
		for _, word := range l.builtIn {
			for _, clue := range l.CluesFor(word.text()) {
				given = append(given, clue.parts...)
			}
		}
		banned := map[string]bool{}
		for _, word := range unsuitable {
			banned[word] = true
		}
		for _, e := range given {
			if banned[strings.ToLower(e.spelling)] {
				t.Errorf("%s: it could give %s", id, e.spelling)
			}
		}
	}
	if !Open("en").Read("murder").Understood() {
		t.Error("it cannot read an unsuitable word")
	}
}
