package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var noticeName = regexp.MustCompile(`(?i)^(.*[-_])?(licen[cs]e|copying|notice|patents)([-_][\w-]*)?(\.txt|\.md)?$`)

// papers returns the manual and the notices of vendored files, which are the same for every target.
func (r release) papers() ([]file, error) {
	papers, err := notices(filepath.Join(r.root, "static", "third_party"), "notices")
	if err != nil {
		return nil, err
	}
	vectors, err := notices(filepath.Join(r.root, "internal", "computer", "meaning", "vectors"), "notices/vectors")
	if err != nil {
		return nil, err
	}
	papers = append(papers, vectors...)
	checkout := os.DirFS(r.root)
	pages, err := fs.Glob(checkout, "docs/*.md")
	if err != nil {
		return nil, err
	}
	if len(pages) == 0 {
		return nil, errors.New("docs has no pages")
	}
	for _, name := range append(pages, "README.md") {
		data, err := fs.ReadFile(checkout, name)
		if err != nil {
			return nil, err
		}
		papers = append(papers, file{name, 0o644, data})
	}
	return papers, nil
}

// moduleNotices returns the notices of Go itself and of every module linked for this target.
func (r release) moduleNotices(ctx context.Context, t target) ([]file, error) {
	root, err := goTool(ctx, r.root, nil, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	const line = `{{if not (or .Standard .Module.Main)}}{{.Module.Path}} {{.Module.Dir}}{{end}}`
	listed, err := goTool(ctx, r.root, t.env(), "list", "-deps", "-f", line, "./cmd/hushword")
	if err != nil {
		return nil, err
	}
	var all []file
	for _, module := range slices.Compact(slices.Sorted(strings.Lines(listed + "go " + root))) {
		name, dir, _ := strings.Cut(strings.TrimSpace(module), " ")
		found, err := notices(dir, path.Join("notices", name))
		if err != nil {
			return nil, err
		}
		all = append(all, found...)
	}
	return all, nil
}

// notices reads the licences at the top of dir, where there must be one, and names them under a folder.
func notices(dir, folder string) (found []file, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if entry.IsDir() || !noticeName.MatchString(entry.Name()) {
			continue
		}
		data, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			return nil, err
		}
		found = append(found, file{path.Join(folder, entry.Name()), 0o644, data})
	}
	if found == nil {
		return nil, fmt.Errorf("%s has no licence to pass on", dir)
	}
	return found, nil
}
