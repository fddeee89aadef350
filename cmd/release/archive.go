package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// file is one entry of an archive or a package.
type file struct {
	name string // with forward slashes
	mode fs.FileMode
	data []byte
}

// writeArchive puts the files in one folder, named like the archive, whose name it returns.
func (r release) writeArchive(t target, files []file) (string, error) {
	folder := fmt.Sprintf("hushword_%s_%s_%s", r.version, t.os, t.arch)
	name, pack := folder+".tar.gz", r.tarball
	if t.os == "windows" {
		name, pack = folder+".zip", r.zip
	}
	var archive bytes.Buffer
	if err := pack(&archive, folder, files); err != nil {
		return "", err
	}
	return name, os.WriteFile(filepath.Join(r.out, name), archive.Bytes(), 0o644)
}

func (r release) tarball(to io.Writer, folder string, files []file) error {
	zipper := gzip.NewWriter(to)
	archive := tar.NewWriter(zipper)
	for _, f := range files {
		header := &tar.Header{Name: folder + "/" + f.name, Mode: int64(f.mode), Size: int64(len(f.data)), ModTime: r.date}
		if err := archive.WriteHeader(header); err != nil {
			return err
		}
		if _, err := archive.Write(f.data); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), zipper.Close())
}

func (r release) zip(to io.Writer, folder string, files []file) error {
	archive := zip.NewWriter(to)
	for _, f := range files {
		header := &zip.FileHeader{Name: folder + "/" + f.name, Method: zip.Deflate, Modified: r.date}
		header.SetMode(f.mode)
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := entry.Write(f.data); err != nil {
			return err
		}
	}
	return archive.Close()
}

// writeChecksums writes the format that sha256sum -c reads.
func (r release) writeChecksums(names []string) error {
	var sums []byte
	for _, name := range slices.Sorted(slices.Values(names)) {
		data, err := os.ReadFile(filepath.Join(r.out, name))
		if err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(data), name)
	}
	return os.WriteFile(filepath.Join(r.out, "checksums.txt"), sums, 0o644)
}
