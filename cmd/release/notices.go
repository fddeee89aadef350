package main

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var (
	licenceName = regexp.MustCompile(`(?i)^(.*[-_])?(licen[cs]e|copying)([-_.][\w-]+)*$`)
	creditName  = regexp.MustCompile(`(?i)^(.*[-_])?(notices?|patents|copyright|authors)([-_.][\w-]+)*$`)
)

// linkedPackage is a package in the binary, as go list describes it.
type linkedPackage struct {
	Dir        string
	EmbedFiles []string
	Module     *struct { // nil for the standard library
		Path, Dir string
		Main      bool
	}
}

// source is Go, a module or this checkout, with the folders of it that the binary draws on.
type source struct {
	prefix  string // the folder of the archive that its notices go in
	folders map[string]bool
}

// notices returns the licences and credits beside or above every package and embedded file in the binary.
// Those of the checkout keep their paths, because the manual links to them.
func (r release) notices(ctx context.Context, t target) (all []file, err error) {
	sources, err := r.sources(ctx, t)
	if err != nil {
		return nil, err
	}
	for _, root := range slices.Sorted(maps.Keys(sources)) {
		found, err := sources[root].notices(root)
		if err != nil {
			return nil, err
		}
		all = append(all, found...)
	}
	return all, nil
}

// sources returns the sources of a target's binary, by their top folders.
func (r release) sources(ctx context.Context, t target) (map[string]source, error) {
	goRoot, err := goTool(ctx, r.root, nil, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	listed, err := goTool(ctx, r.root, t.env(), "list", "-deps", "-json=Dir,EmbedFiles,Module", "./cmd/hushword")
	if err != nil {
		return nil, err
	}
	sources := map[string]source{}
	for packages := json.NewDecoder(strings.NewReader(listed)); packages.More(); {
		var p linkedPackage
		if err := packages.Decode(&p); err != nil {
			return nil, err
		}
		root, prefix := strings.TrimSpace(goRoot), "notices/go"
		if p.Module != nil {
			root, prefix = p.Module.Dir, "notices/"+p.Module.Path
			if p.Module.Main {
				prefix = ""
			}
		}
		if sources[root].folders == nil {
			sources[root] = source{prefix, map[string]bool{}}
		}
		if err := sources[root].add(root, p); err != nil {
			return nil, err
		}
	}
	return sources, nil
}

// add notes the folders of a package and of its embedded files, with all those above them.
func (s source) add(root string, p linkedPackage) error {
	dir, err := filepath.Rel(root, p.Dir)
	for _, name := range append(p.EmbedFiles, "source.go") {
		for at := path.Join(filepath.ToSlash(dir), name); at != "."; {
			at = path.Dir(at)
			s.folders[at] = true
		}
	}
	return err
}

// notices returns the licences and credits in the source's folders. It fails if there is no licence at all.
func (s source) notices(root string) (found []file, err error) {
	licensed := false
	for _, folder := range slices.Sorted(maps.Keys(s.folders)) {
		entries, err := os.ReadDir(filepath.Join(root, folder))
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if name := entry.Name(); !entry.IsDir() && s.isNotice(name) {
				data, err := os.ReadFile(filepath.Join(root, folder, name))
				if err != nil {
					return nil, err
				}
				found = append(found, file{path.Join(s.prefix, folder, name), 0o644, data})
				licensed = licensed || licenceName.MatchString(name)
			}
		}
	}
	if !licensed {
		return nil, fmt.Errorf("%s has no licence to pass on", root)
	}
	return found, nil
}

// isNotice reports whether a file is a licence or a credit. Code, templates and messages may be named like one, and are left out.
func (s source) isNotice(name string) bool {
	if path.Ext(name) == ".go" || s.prefix == "" && !slices.Contains([]string{"", ".txt"}, path.Ext(name)) {
		return false
	}
	return licenceName.MatchString(name) || creditName.MatchString(name)
}
