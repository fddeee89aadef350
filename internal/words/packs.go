package words

import (
	"embed"
	"io/fs"
	"slices"
	"strings"
)

//go:embed lists packs
var builtIn embed.FS

// Standard is the pack that a language's rooms play unless they choose others.
const Standard = "standard"

// Easy is the pack of everyday words, which every language has.
const Easy = "easy"

// shelf is the words of one entry of a library, each with the packs that it is in.
type shelf struct {
	packs []string // Standard first; a folder's list has no other
	words []string
	in    []packSet
	sizes map[packSet]int // how many words are in just those packs, since every lobby's view asks for a Count
}

func newShelf(packs, words []string, in []packSet) *shelf {
	sizes := map[packSet]int{}
	for _, set := range in {
		sizes[set]++
	}
	return &shelf{packs, words, in, sizes}
}

// packSet has a bit for each of a shelf's packs.
type packSet uint32

// readLanguage loads lists/LANGUAGE.txt and packs/LANGUAGE/*.txt. Tests keep the files clean.
func readLanguage(id string) *shelf {
	files, _ := fs.Glob(builtIn, "packs/"+id+"/*.txt") // The pattern is valid.
	s, places := &shelf{packs: []string{Standard}}, map[string]int{}
	for _, file := range files {
		s.packs = append(s.packs, strings.TrimSuffix(strings.TrimPrefix(file, "packs/"+id+"/"), ".txt"))
	}
	for bit, file := range slices.Insert(files, 0, "lists/"+id+".txt") {
		data, _ := builtIn.ReadFile(file) // It was listed, so it is there.
		for word := range strings.FieldsFuncSeq(string(data), func(r rune) bool { return r == '\n' || r == '\r' }) {
			if _, known := places[word]; !known {
				places[word] = len(s.words)
				s.words, s.in = append(s.words, word), append(s.in, 0)
			}
			s.in[places[word]] |= 1 << bit
		}
	}
	return newShelf(s.packs, s.words, s.in)
}

// choose passes over the packs that the shelf lacks. With none left, it is the standard one.
func (s *shelf) choose(packs []string) (chosen packSet) {
	for _, pack := range packs {
		if bit := slices.Index(s.packs, pack); bit >= 0 {
			chosen |= 1 << bit
		}
	}
	return max(chosen, 1)
}

// Pack is one of a list's packs.
type Pack struct {
	ID     string
	Chosen bool
}

// Packs returns a list's packs, and which of them this choice plays.
func (l *Library) Packs(id string, choice []string) []Pack {
	s := l.shelves[id]()
	chosen, packs := s.choose(choice), make([]Pack, len(s.packs))
	for bit, pack := range s.packs {
		packs[bit] = Pack{pack, chosen&(1<<bit) != 0}
	}
	return packs
}

// Words returns the words of a list that are in any of these packs, each once.
func (l *Library) Words(id string, packs ...string) []string {
	s := l.shelves[id]()
	chosen, words := s.choose(packs), make([]string, 0, len(s.words))
	for i, word := range s.words {
		if s.in[i]&chosen != 0 {
			words = append(words, word)
		}
	}
	return words
}

// Count returns how many Words there are.
func (l *Library) Count(id string, packs ...string) (n int) {
	s := l.shelves[id]()
	chosen := s.choose(packs)
	for in, size := range s.sizes {
		if in&chosen != 0 {
			n += size
		}
	}
	return n
}
