package words

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
)

func decodes(t *testing.T, e encoding.Encoding, want string) {
	t.Helper()
	if got, err := Text([]byte(encode(e, want))); got != want {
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
	library, err := Open("")
	if err != nil {
		t.Fatal(err)
	}
	for _, e := range []encoding.Encoding{encoding.Nop, charmap.Windows1252} {
		decodes(t, e, "Apple\nCafé")
		decodes(t, e, strings.Join(numberedWords("word", 30), "\n")+"\ncafé")
		decodes(t, e, strings.Repeat("anchor\nbridge\nstation\n", 1000)+"piñata\ncafé")
		for _, id := range []string{"de", "es", "fr"} {
			decodes(t, e, NewList(library.Words(id)).Text())
		}
	}
	for words := range slices.Chunk(library.Words("de"), 2) {
		decodes(t, encoding.Nop, strings.Join(words, "\n"))
	}
}
