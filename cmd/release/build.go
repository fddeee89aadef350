package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// target is a system to build for.
type target struct {
	os, arch string
	debian   string // the architecture of its .deb, if it has one
}

var targets = []target{
	{"linux", "amd64", "amd64"}, {"linux", "arm64", "arm64"}, {"linux", "armv7", "armhf"},
	{"darwin", "amd64", ""}, {"darwin", "arm64", ""}, {"windows", "amd64", ""},
}

func (t target) String() string { return t.os + "/" + t.arch }

func targetNames() string {
	names := make([]string, len(targets))
	for i, t := range targets {
		names[i] = t.String()
	}
	return strings.Join(names, ",")
}

func chooseTargets(names string) (chosen []target, err error) {
	for name := range strings.SplitSeq(names, ",") {
		i := slices.IndexFunc(targets, func(t target) bool { return t.String() == strings.TrimSpace(name) })
		if i < 0 {
			return nil, fmt.Errorf("%q is not one of %s", name, targetNames())
		}
		if !slices.Contains(chosen, targets[i]) {
			chosen = append(chosen, targets[i])
		}
	}
	return chosen, nil
}

// env returns the variables for a build. It pins the oldest processors, so that the builder's own settings cannot demand newer ones.
func (t target) env() []string {
	return []string{
		"CGO_ENABLED=0", "GOOS=" + t.os, "GOARCH=" + strings.TrimSuffix(t.arch, "v7"),
		"GOARM=7", "GOAMD64=v1", "GOARM64=v8.0",
	}
}

func (t target) binaryName() string {
	if t.os == "windows" {
		return "hushword.exe"
	}
	return "hushword"
}

// goTool runs the go command in dir, and returns what it printed.
func goTool(ctx context.Context, dir string, env []string, args ...string) (string, error) {
	var stderr bytes.Buffer
	command := exec.CommandContext(ctx, "go", args...)
	command.Dir, command.Env, command.Stderr = dir, append(os.Environ(), env...), &stderr
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s%s", args[0], err, out, &stderr)
	}
	return string(out), nil
}

func (r release) build(ctx context.Context, t target) (file, error) {
	path := filepath.Join(r.work, t.os+"-"+t.arch)
	_, err := goTool(ctx, r.root, t.env(), "build", "-trimpath", "-ldflags", "-s -w -X main.releaseVersion="+r.version, "-o", path, "./cmd/hushword")
	if err != nil {
		return file{}, err
	}
	data, err := os.ReadFile(path)
	return file{t.binaryName(), 0o755, data}, err
}
