//go:build unix

package main

import (
	"cmp"
	"regexp"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

func manual(t *testing.T) string {
	return read(t, "../../docs/hosting.md") + read(t, "../../docs/options.md")
}

// snippets returns the manual's blocks of code in a language.
func snippets(t *testing.T, language string) (blocks []string) {
	for _, block := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(manual(t), -1) {
		blocks = append(blocks, block[1])
	}
	return blocks
}

// impliedDefaults depend on other flags, so kong does not know them. TestADomainMovesTheDefaults checks them.
var impliedDefaults = map[string]string{
	"addr": "`:8080`, or `:443` with `--domain`", "redirect-addr": "Port 80, if `--addr` has port 443",
	"max-connections": "`12000`, or `4000` when it serves HTTPS", "acme-url": "Let's Encrypt", "push-hosts": "The browsers' own",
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
			want := cmp.Or(impliedDefaults[flag.Name], "none")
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
