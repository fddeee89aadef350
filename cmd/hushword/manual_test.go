//go:build unix

package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

func manual(t *testing.T) string { return read(t, "../../docs/hosting.md") }

// snippets returns the manual's blocks of code in a language.
func snippets(t *testing.T, language string) (blocks []string) {
	for _, block := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(manual(t), -1) {
		blocks = append(blocks, block[1])
	}
	return blocks
}

func TestTheManualsTableHasEveryFlagWithItsVariableAndDefault(t *testing.T) {
	rows := map[string]string{}
	for _, row := range regexp.MustCompile("(?m)^\\| `--([\\w-]+)` \\| (.*?) \\|").FindAllStringSubmatch(manual(t), -1) {
		rows[row[1]] = row[2]
	}
	parser, err := kong.New(&commands{}, kongOptions...)
	must(t, err)
	flags := map[string]bool{}
	for _, node := range parser.Model.Leaves(false) {
		for _, flag := range node.Flags {
			flags[flag.Name] = true
			want := "none"
			if flag.Default != "" {
				want = "`" + flag.Default + "`"
			}
			if rows[flag.Name] != want {
				t.Errorf("the table gives %q for --%s, want %s", rows[flag.Name], flag.Name, want)
			}
			if want := "HUSHWORD_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_")); strings.Join(flag.Envs, " ") != want {
				t.Errorf("--%s is read from %q, want %s", flag.Name, flag.Envs, want)
			}
		}
	}
	for name := range rows {
		if !flags[name] {
			t.Errorf("the table has --%s, which is no flag", name)
		}
	}
}
