package words

import (
	"embed"
	"io/fs"
	"strings"
)

//go:embed hyphens
var hyphenFiles embed.FS

const (
	longWord   = 9   // letters; a shorter word is left whole
	breakMark  = "·" // in the files
	softHyphen = "\u00ad"
)

// hyphenated has each long built-in word with its soft hyphens, by its plain spelling.
var hyphenated = readHyphens()

func readHyphens() map[string]string {
	files, _ := fs.Glob(hyphenFiles, "hyphens/*.txt") // The pattern is valid.
	known := map[string]string{}
	for _, file := range files {
		data, _ := hyphenFiles.ReadFile(file) // It was listed, so it is there.
		for line := range strings.FieldsSeq(string(data)) {
			if word := strings.ReplaceAll(line, breakMark, ""); known[word] == "" {
				known[word] = strings.ReplaceAll(line, breakMark, softHyphen)
			}
		}
	}
	return known
}

// Hyphenate returns an entry with soft hyphens in each of its words that hyphens/*.txt has in
// just that spelling, in any language. Of two files with the same word, the first by name wins.
func Hyphenate(entry string) string {
	if len(entry) < longWord {
		return entry
	}
	// From the end, so that a replacement moves nothing that is still to be read.
	for end := len(entry); end >= longWord; {
		start := strings.LastIndexAny(entry[:end], " -") + 1
		if broken, ok := hyphenated[entry[start:end]]; ok {
			entry = entry[:start] + broken + entry[end:]
		}
		end = start - 1
	}
	return entry
}
