package main

import (
	"runtime/debug"
	"testing"
)

func TestTheVersionComesFromTheBuildInformation(t *testing.T) {
	const commit = "0123456789abcdef0123456789abcdef01234567"
	for _, c := range []struct{ module, revision, modified, want string }{
		{"v1.2.0", commit, "false", "1.2.0"},
		{"v1.2.1-0.20260102030405-0123456789ab+dirty", commit, "true", "1.2.1-0.20260102030405-0123456789ab+dirty"},
		{"(devel)", commit, "false", "0123456789ab"},
		{"(devel)", commit, "true", "0123456789ab+dirty"},
		{"", "42", "false", "42"},
		{"(devel)", "", "", "dev"},
		{"", "", "", "dev"},
	} {
		build := &debug.BuildInfo{
			Main:     debug.Module{Version: c.module},
			Settings: []debug.BuildSetting{{Key: "vcs.revision", Value: c.revision}, {Key: "vcs.modified", Value: c.modified}},
		}
		if got := versionOf(build); got != c.want {
			t.Errorf("%+v gives %q", c, got)
		}
	}
}
