package meaning

import (
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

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
			card := l.Read(word).asCard()
			if clues := l.CluesFor(l.Read(word)); len(card) != 1 || card[0].links.len() < fewest || len(clues) < fewest-4 || card[0].vector.inverse == 0 {
				t.Errorf("%s: %s has %d clues", id, word, len(clues))
			}
		}
	}
}

func TestTheTablesAreCompiledFromTheFilesAsTheyAre(t *testing.T) {
	t.Parallel()
	tables, err := Compile(os.DirFS("."))
	if err != nil {
		t.Fatal(err)
	}
	for id, l := range languages {
		if string(tables[id]) != l.table {
			t.Errorf("tables/%s.bin is out of date: run go generate ./internal/computer/meaning", id)
		}
	}
}

// A room asks these things under its lock, and a language must cost nothing once nobody plays it.
func TestALanguageIsUsedWithoutBeingLoadedOrKept(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for id := range languages {
		if !(Vocabulary{}).Knows(id, "Piano") || (Vocabulary{}).Knows(id, "Xqzvbk") || !Open(id).Read("pianos").Understood() {
			t.Errorf("%s does not tell a word from nonsense", id)
		}
	}
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; allocated > 200<<10 {
		t.Errorf("asking about a word in each language allocated %d bytes", allocated)
	}
}

func TestAClueIsReadWhateverItsCaseAccentsInflectionOrCompounds(t *testing.T) {
	for _, c := range []struct{ language, board, clues string }{
		{"en", "Bank Tiger Piano Cloud", "money/MONEY/loans/river/a pile of cash/money-lender/mortgagemoney/cashup/embezzlement/morgage/mortgaeg"},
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

func TestAPhraseIsReadAsAWholeWithOrWithoutItsArticleAndInsideALongerClue(t *testing.T) {
	l := Open("en")
	for clues, board := range map[string]string{
		"Star Wars/star-wars/STARWARS/the Star Wars films/like in Star Wars": "Robot Bread Tulip",
		"The Lion King/lion king":                  "Africa Chess Spoon",
		"piece of cake/a piece of cake":            "Easy Slow Loud",
		"kick the bucket/about to kick the bucket": "Funeral Piano Tulip",
	} {
		words := strings.Fields(board)
		for typed := range strings.SplitSeq(clues, "/") {
			clue := l.Read(typed)
			if meant := Fit(clue, l.Read(words[0])); !clue.IsPhrase() || meant < max(Fit(clue, l.Read(words[1])), Fit(clue, l.Read(words[2])))+1 {
				t.Errorf("%s is not read as a phrase that means %s", typed, words[0])
			}
		}
	}
}

func TestAMalformedLineIsRefusedWithItsFile(t *testing.T) {
	sources := fstest.MapFS{"en-phrases.txt": {Data: []byte("# a comment\nStar Wars space jedi\n")}}
	if err := readLines(sources, "*.txt", func(string, []string) {}); err == nil || !strings.Contains(err.Error(), "en-phrases.txt") {
		t.Errorf("a line without a colon gave %v", err)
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
			if given := l.Read(clue); !given.Resembles(l.Read(word)) && !given.words[0].is(unsuitable) {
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
		list, err := os.ReadFile("unsuitable/" + id + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		l, banned := Open(id), strings.Fields(string(list))
		var given []string
		for _, clue := range l.clues.all {
			given = append(given, l.spellings.at(int(clue)))
		}
		inPlay := slices.Clone(banned[:10]) // as when a room's own list has the word
		for _, word := range l.builtIn.all {
			inPlay = append(inPlay, l.spellings.at(int(word)))
		}
		for _, word := range inPlay {
			for _, clue := range slices.Concat(l.CluesFor(l.Read(word)), l.PhrasesFor(l.Read(word))) {
				given = append(given, clue.typed)
			}
		}
		slices.Sort(banned)
		for word := range strings.FieldsSeq(strings.ToLower(strings.Join(given, " "))) {
			if _, found := slices.BinarySearch(banned, word); found {
				t.Errorf("%s: it could give %s", id, word)
			}
		}
	}
	if !Open("en").Read("murder").Understood() {
		t.Error("it cannot read an unsuitable word")
	}
}
