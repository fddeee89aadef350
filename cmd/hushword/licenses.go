package main

import (
	"fmt"
	"io"
	"io/fs"
	"strings"

	project "hushword"
)

const licensesPreface = `Hushword holds the work of others, under the terms that follow. A heading that begins with notices/
names Go, or a Go module whose source is published at that path. "go version -m" lists the versions in this binary.
`

// printLicenses heads each notice with the path that it has in an archive.
func printLicenses(out io.Writer) error {
	if _, err := io.WriteString(out, licensesPreface); err != nil {
		return err
	}
	return fs.WalkDir(project.Notices, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := project.Notices.ReadFile(path)
		if err != nil {
			return err
		}
		_, err = fmt.Fprintf(out, "\n==== %s ====\n\n%s\n", path, strings.Trim(string(text), "\r\n"))
		return err
	})
}
