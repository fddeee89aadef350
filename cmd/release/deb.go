package main

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

const nfpm = "github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.48.0"

//go:embed debian
var debian embed.FS

// writeDeb lays out what debian/nfpm.yaml names, and returns the package's name.
func (r release) writeDeb(ctx context.Context, t target, binary file, documents []file) (string, error) {
	stage := filepath.Join(r.work, "deb-"+t.debian)
	recipe, err := fs.Sub(debian, "debian")
	if err != nil {
		return "", err
	}
	if err := os.CopyFS(stage, recipe); err != nil {
		return "", err
	}
	if err := writeFiles(stage, binary); err != nil {
		return "", err
	}
	if err := writeFiles(filepath.Join(stage, "doc"), documents...); err != nil {
		return "", err
	}
	name := fmt.Sprintf("hushword_%s_%s.deb", r.version, t.debian)
	env := []string{"DEB_VERSION=" + r.version, "DEB_ARCH=" + t.debian}
	_, err = goTool(ctx, stage, env, "run", nfpm, "package", "--packager", "deb", "--target", filepath.Join(r.out, name))
	return name, err
}

func writeFiles(dir string, files ...file) error {
	for _, f := range files {
		path := filepath.Join(dir, filepath.FromSlash(f.name))
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, f.data, f.mode); err != nil {
			return err
		}
	}
	return nil
}
