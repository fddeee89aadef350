// Package notices holds the licences and credits of all that is in the binary: Go, the modules, and
// the embedded files that others made. .ci/notices writes the folder gathered, which is not edited by hand.
package notices

import (
	"embed"
	"fmt"
	"io"
	"io/fs"
	"strings"
)

//go:embed gathered
var files embed.FS

const preface = `Hushword holds the work of others, under the terms that follow. A heading that begins with notices/
names Go, or a Go module whose source is published at that path. "go version -m" lists the versions in this binary.
`

// Print writes every notice, under the path that it has in a release's archive.
func Print(out io.Writer) error {
	if _, err := io.WriteString(out, preface); err != nil {
		return err
	}
	return fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := files.ReadFile(path)
		if err != nil {
			return err
		}
		_, err = fmt.Fprintf(out, "\n==== %s ====\n\n%s\n", strings.TrimPrefix(path, "gathered/"), strings.Trim(string(text), "\r\n"))
		return err
	})
}
