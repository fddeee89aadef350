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

// list holds the words of one language or one file, each with the packs that it is in.
type list struct {
	packs []string // Standard first; a folder's list has no other
	words []string
	in    []packSet       // for each word
	sizes map[packSet]int // how many words are in exactly these packs; it keeps Count quick, which every lobby calls
}

func newList(packs, words []string, in []packSet) *list {
	sizes := map[packSet]int{}
	for _, set := range in {
		sizes[set]++
	}
	return &list{packs, words, in, sizes}
}

// packSet has a bit for each of a list's packs.
type packSet uint32

// readLanguage loads lists/LANGUAGE.txt and packs/LANGUAGE/*.txt. Tests keep the files clean.
func readLanguage(id string) *list {
	files, _ := fs.Glob(builtIn, "packs/"+id+"/*.txt") // The pattern is valid.
	packs, index := []string{Standard}, map[string]int{}
	var words []string
	var in []packSet
	for _, file := range files {
		packs = append(packs, strings.TrimSuffix(strings.TrimPrefix(file, "packs/"+id+"/"), ".txt"))
	}
	for bit, file := range slices.Insert(files, 0, "lists/"+id+".txt") {
		data, _ := builtIn.ReadFile(file) // It was listed, so it is there.
		for word := range strings.FieldsFuncSeq(string(data), func(r rune) bool { return r == '\n' || r == '\r' }) {
			if _, known := index[word]; !known {
				index[word] = len(words)
				words, in = append(words, word), append(in, 0)
			}
			in[index[word]] |= 1 << bit
		}
	}
	return newList(packs, words, in)
}

// choose returns the set of those packs that the list has, or the standard pack if it has none of them.
func (l *list) choose(packs []string) (chosen packSet) {
	for _, pack := range packs {
		if bit := slices.Index(l.packs, pack); bit >= 0 {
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
	found := l.lists[id]()
	chosen, packs := found.choose(choice), make([]Pack, len(found.packs))
	for bit, pack := range found.packs {
		packs[bit] = Pack{pack, chosen&(1<<bit) != 0}
	}
	return packs
}

// Words returns the words of a list that are in any of these packs, each once.
func (l *Library) Words(id string, packs ...string) []string {
	found := l.lists[id]()
	chosen, words := found.choose(packs), make([]string, 0, len(found.words))
	for i, word := range found.words {
		if found.in[i]&chosen != 0 {
			words = append(words, word)
		}
	}
	return words
}

// Count returns how many Words there are.
func (l *Library) Count(id string, packs ...string) (n int) {
	found := l.lists[id]()
	chosen := found.choose(packs)
	for in, size := range found.sizes {
		if in&chosen != 0 {
			n += size
		}
	}
	return n
}
