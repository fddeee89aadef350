package main

import (
	"runtime/debug"
	"strings"
)

// releaseVersion is set through the linker by a release, which may be built
// before its commit is tagged, or from sources with no repository.
var releaseVersion string

var version = currentVersion()

func currentVersion() string {
	if releaseVersion != "" {
		return releaseVersion
	}
	build, ok := debug.ReadBuildInfo()
	if !ok {
		return unknownVersion
	}
	return versionOf(build)
}

// unknownVersion is for builds in which Go records no source: go run, and -buildvcs=false.
const unknownVersion = "dev"

// versionOf gives the module's version, or failing that the commit.
func versionOf(build *debug.BuildInfo) string {
	if module := build.Main.Version; module != "" && module != "(devel)" {
		return strings.TrimPrefix(module, "v") // Releases are named without it.
	}
	settings := map[string]string{}
	for _, setting := range build.Settings {
		settings[setting.Key] = setting.Value
	}
	revision := settings["vcs.revision"]
	if revision == "" {
		return unknownVersion
	}
	revision = revision[:min(len(revision), 12)]
	if settings["vcs.modified"] == "true" {
		return revision + "+dirty"
	}
	return revision
}
