package words

import (
	"embed"
	"io/fs"
	"path"
	"strings"
	"sync"
)

//go:embed hyphens
var hyphenFiles embed.FS

const (
	longWord   = 9   // letters; a shorter word is left whole
	breakMark  = "·" // in the files
	softHyphen = "\u00ad"
)

// hyphenated has, for each language, its long built-in words with their soft hyphens, by their plain spelling.
// Each is read on first use, so an unused language costs no memory.
var hyphenated = findHyphens()

func findHyphens() map[string]func() map[string]string {
	files, _ := fs.Glob(hyphenFiles, "hyphens/*.txt") // The pattern is valid.
	found := map[string]func() map[string]string{}
	for _, file := range files {
		found[strings.TrimSuffix(path.Base(file), ".txt")] = sync.OnceValue(func() map[string]string { return readHyphens(file) })
	}
	return found
}

func readHyphens(file string) map[string]string {
	known := map[string]string{}
	data, _ := hyphenFiles.ReadFile(file) // It was listed, so it is there.
	for line := range strings.FieldsSeq(string(data)) {
		known[strings.ReplaceAll(line, breakMark, "")] = strings.ReplaceAll(line, breakMark, softHyphen)
	}
	return known
}

// Hyphenate returns an entry with soft hyphens in each of its words that hyphens/LANGUAGE.txt has in just that spelling.
func Hyphenate(entry, language string) string {
	known := hyphenated[language]
	if known == nil {
		return entry
	}
	// From the end, so that a replacement moves nothing that is still to be read.
	for end := len(entry); end >= longWord; {
		start := strings.LastIndexAny(entry[:end], " -") + 1
		if broken, ok := known()[entry[start:end]]; ok {
			entry = entry[:start] + broken + entry[end:]
		}
		end = start - 1
	}
	return entry
}
