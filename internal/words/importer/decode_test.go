package importer

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
)

func decodes(t *testing.T, e encoding.Encoding, want string) {
	t.Helper()
	if got, err := new(reader).decode([]byte(encode(e, want))); got != want {
		t.Errorf("%.80q in %v became %.80q, %v", want, e, got, err)
	}
}

func TestWindowsEncodingsAreToldApart(t *testing.T) {
	for e, list := range map[encoding.Encoding]string{
		charmap.Windows1254: "elma armut balık kaşık çatal bıçak ayakkabı gözlük pencere sandalye bahçe yaprak toprak ateş " +
			"tavşan aslan kaplan köprü kale gemi uçak araba yastık çorap şapka anahtar altın gümüş bayrak kılıç",
		charmap.Windows1251: "лягушка лодка книга яблоко солнце луна звезда река гора дверь стол собака кошка лошадь птица " +
			"молоко вода огонь земля город деревня школа поезд корабль замок",
		charmap.Windows1252: "cœur crème forêt château fenêtre garçon île Noël pièce règle théâtre œuf",
	} {
		decodes(t, e, strings.ReplaceAll(list, " ", "\n"))
	}
}

func TestShortListsAndALateAccentAreRead(t *testing.T) {
	builtIn := func(id string) string {
		data, err := os.ReadFile("../lists/" + id + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	for _, e := range []encoding.Encoding{encoding.Nop, charmap.Windows1252} {
		decodes(t, e, "Apple\nCafé")
		decodes(t, e, strings.Join(numberedWords("word", 30), "\n")+"\ncafé")
		decodes(t, e, strings.Repeat("anchor\nbridge\nstation\n", 1000)+"piñata\ncafé")
		for _, id := range []string{"de", "es", "fr"} {
			decodes(t, e, builtIn(id))
		}
	}
	for words := range slices.Chunk(strings.Fields(builtIn("de")), 2) {
		decodes(t, encoding.Nop, strings.Join(words, "\n"))
	}
}

func TestEastAsianEncodingsAreRead(t *testing.T) {
	for _, e := range []encoding.Encoding{japanese.ShiftJIS, japanese.EUCJP} {
		decodes(t, e, "りんご\nみかん\nさくら\nでんしゃ\nうみ\nやま\nとけい\nいす\n")
	}
}

func TestUnicodeIsNoGuess(t *testing.T) {
	phrases := "the end of the line\nin the nick of time\nthe café on the corner\nand then there were none\n"
	for _, data := range []string{phrases, encode(utf16LE, "\ufeff"+phrases)} {
		if reading, played := read(t, data, Choices{}); reading.Encodings != nil || !strings.Contains(played, "café") {
			t.Errorf("%q gave %+v", data, reading)
		}
	}
}

// The detector does not know these encodings, or has too little to go by.
func TestAGuessIsShownAndTheRightSpellingOffered(t *testing.T) {
	for _, c := range []struct {
		label        string
		e            encoding.Encoding
		list, sample string
	}{
		{"windows-1257", charmap.Windows1257, "māja ābols žogs šķīvis zivs", "māja, žogs, šķīvis"},
		{"windows-1250", charmap.Windows1250, "tető fű alma kő", "tető, fű"},
		{"macintosh", charmap.Macintosh, "Äpfel Möwe Hund Fuß", "Äpfel, Möwe, Fuß"},
	} {
		data := encode(c.e, strings.ReplaceAll(c.list, " ", "\n"))
		guessed, err := Read([]byte(data), Choices{})
		offered := slices.ContainsFunc(guessed.Encodings, func(e Encoding) bool { return e.Sample == c.sample })
		if !offered || err == nil && guessed.Encoding != guessed.Encodings[0] {
			t.Errorf("%s: %+v, %v", c.label, guessed, err)
		}
		if chosen, played := read(t, data, Choices{Encoding: strings.ToUpper(c.label)}); played != c.list || chosen.Encoding.Name != c.label {
			t.Errorf("%s gave %s in %v", c.label, played, chosen.Encoding)
		}
	}
}

func TestOnlyKnownLabelsAreTaken(t *testing.T) {
	for _, label := range []string{"klingon", "replacement", "iso-2022-kr"} {
		if _, err := Read([]byte("otter"), Choices{Encoding: label}); !errors.Is(err, ErrNoEncoding) {
			t.Errorf("%s: %v", label, err)
		}
	}
	for _, label := range CommonEncodings {
		if _, name := lookUp(label); name != label {
			t.Errorf("%s is called %q", label, name)
		}
	}
}
