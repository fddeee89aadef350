package main

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
)

// documents returns what goes beside a target's binary: the manual and the notices.
func (r release) documents(ctx context.Context, t target) ([]file, error) {
	manual, err := r.manual()
	if err != nil {
		return nil, err
	}
	notices, err := r.notices(ctx, t)
	return append(manual, notices...), err
}

// manual returns the pages at the top of the checkout, and all of docs. They keep their paths, so that their links work.
func (r release) manual() (manual []file, err error) {
	checkout := os.DirFS(r.root)
	names, err := fs.Glob(checkout, "*.md")
	if err != nil {
		return nil, err
	}
	err = fs.WalkDir(checkout, "docs", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, name)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		data, err := os.ReadFile(filepath.Join(r.root, name))
		if err != nil {
			return nil, err
		}
		manual = append(manual, file{name, 0o644, data})
	}
	return manual, nil
}

// writeDocuments puts one target's documents in a folder, for an image that builds the binary itself.
func (r release) writeDocuments(ctx context.Context, t target) error {
	documents, err := r.documents(ctx, t)
	if err != nil {
		return err
	}
	return writeFiles(r.out, documents...)
}
