// Command release builds everything that a release offers for download: an archive
// for each system, a .deb for each Linux, and their checksums. Run it at the top
// of a checkout:
//
//	go run ./cmd/release -version 1.0.0
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"regexp"
	"runtime"
	"time"
)

// release is one run's settings.
type release struct {
	version string
	root    string // the checkout
	out     string
	work    string // a temporary folder for intermediate files
	date    time.Time
	log     io.Writer
}

// A version goes into file names and linker flags, and dpkg wants a digit first.
var versionPattern = regexp.MustCompile(`^\d+\.\d+\.\d+(-[0-9A-Za-z.]+)?$`)

func main() {
	r := release{root: ".", date: time.Now(), log: os.Stdout}
	flag.StringVar(&r.version, "version", "0.1.0-dev", "the version to build, such as 1.0.0")
	flag.StringVar(&r.out, "out", "dist", "the folder to write to")
	only := flag.String("targets", targetNames(), "the systems to build for")
	documentsOnly := flag.Bool("documents", false, "build nothing, and write the manual and the notices for this system")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	var err error
	if *documentsOnly {
		err = r.writeDocuments(ctx, target{os: runtime.GOOS, arch: runtime.GOARCH})
	} else {
		err = r.run(ctx, *only)
	}
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func (r release) run(ctx context.Context, only string) (err error) {
	if !versionPattern.MatchString(r.version) {
		return fmt.Errorf("%q is not a version like 1.0.0 or 1.0.0-rc.1", r.version)
	}
	chosen, err := chooseTargets(only)
	if err != nil {
		return err
	}
	r.out, err = filepath.Abs(r.out)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(r.out, 0o755); err != nil {
		return err
	}
	r.work, err = os.MkdirTemp("", "hushword-release")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(r.work)) }()

	var made []string
	for _, t := range chosen {
		names, err := r.make(ctx, t)
		if err != nil {
			return fmt.Errorf("%s: %w", t, err)
		}
		made = append(made, names...)
	}
	return r.writeChecksums(made)
}

// make writes one target's archive and package, and returns their names.
func (r release) make(ctx context.Context, t target) ([]string, error) {
	binary, err := r.build(ctx, t)
	if err != nil {
		return nil, err
	}
	documents, err := r.documents(ctx, t)
	if err != nil {
		return nil, err
	}
	archive, err := r.writeArchive(t, append([]file{binary}, documents...))
	if err != nil {
		return nil, err
	}
	names := []string{archive}
	if t.debian != "" {
		deb, err := r.writeDeb(ctx, t, binary, documents)
		if err != nil {
			return nil, err
		}
		names = append(names, deb)
	}
	_, err = fmt.Fprintf(r.log, "%-14s %5.2f MB  %s\n", t, float64(len(binary.data))/1e6, names)
	return names, err
}
