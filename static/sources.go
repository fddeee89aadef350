package static

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
)

//go:embed css js/*.js art icons files third_party
var shared embed.FS

// Folder is the assets of one game, or of a part that games share. Each of these is optional:
//
//	css/index.css, which imports the other stylesheets
//	css/tv.css, which the television gets in its place
//	js/index.js, which imports the other modules
//	js/scenes.js, the one module that the television runs too
//	art/NAME.svg and icons/NAME.svg, which become the classes a-NAME and i-NAME
type Folder struct {
	// Name is what other folders import its modules by, as in "static/js/dom.js".
	Name  string
	Files fs.FS
}

// sources is the files of every folder, by paths such as "static/js/dom.js".
type sources struct {
	folders []string // their names, in the order of the cascade
	files   map[string]string
}

func readSources(folders []Folder) (sources, error) {
	s := sources{files: map[string]string{}}
	for _, folder := range append([]Folder{{"static", shared}}, folders...) {
		s.folders = append(s.folders, folder.Name)
		names, err := fs.Glob(folder.Files, "*/*")
		if err != nil {
			return s, err
		}
		for _, name := range names {
			text, err := fs.ReadFile(folder.Files, name)
			if err != nil {
				return s, err
			}
			s.files[path.Join(folder.Name, name)] = string(text)
		}
	}
	return s, nil
}

// matching returns the paths that match a pattern, sorted.
func (s sources) matching(pattern string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s.files)), func(file string) bool {
		matches, _ := path.Match(pattern, file) // The patterns are valid.
		return !matches
	})
}

func (s sources) digest() string {
	hash := sha256.New()
	_, _ = fmt.Fprint(hash, s) // A hash cannot fail, and a map is printed in the order of its keys.
	return string(hash.Sum(nil))
}
