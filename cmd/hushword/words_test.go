package main

import (
	"log/slog"
	"path/filepath"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/words"
)

func TestWordsCheckPlaysTheChosenColumn(t *testing.T) {
	english, spanish := strings.Fields(wordList("fern", 8)), strings.Fields(wordList("helecho", 8))
	table := "English;Spanish\n"
	for i := range english {
		table += english[i] + ";" + spanish[i] + "\n"
	}
	file := write(t, filepath.Join(t.TempDir(), "both.csv"), table)
	p := hushword(t, "words", "check", file).succeeds()
	hushtest.Equal(t, "the list", p.out.String(), wordList("fern", 8))
	contains(t, p.log.String(), "other column: Spanish")
	contains(t, p.log.String(), "* --column 1    English: ")
	for _, column := range []string{"2", "spanish"} {
		hushtest.Equal(t, column, hushword(t, "words", "check", file, "--column", column).succeeds().out.String(), wordList("helecho", 8))
	}
	hushtest.Equal(t, "all", len(strings.Fields(hushword(t, "words", "check", file, "--column", "all").succeeds().out.String())), 16)
	p = hushword(t, "words", "check", file, "--column", "Welsh")
	hushtest.Equal(t, "exit code", p.exitCode(), 1)
	contains(t, p.log.String(), `no column "Welsh"`)
}

func TestWordsCheckOffersTheSeparatorThatWouldHelp(t *testing.T) {
	list := wordList("fern", 8)
	file := write(t, filepath.Join(t.TempDir(), "spaced.txt"), strings.ReplaceAll(list, "\n", " "))
	p := hushword(t, "words", "check", file)
	hushtest.Equal(t, "exit code", p.exitCode(), 1)
	contains(t, p.log.String(), "--separator space")
	hushtest.Equal(t, "the list", hushword(t, "words", "check", file, "--separator", "space").succeeds().out.String(), list)
}

// macList is n words and then Möwe, in Mac Roman.
func macList(n int) string { return wordList("the fern ", n) + "M\x9awe\n" }

func TestWordsCheckNamesAGuessedEncodingAndTakesAnother(t *testing.T) {
	file := write(t, filepath.Join(t.TempDir(), "mac.txt"), macList(8))
	said := hushword(t, "words", "check", file).succeeds().log.String()
	contains(t, said, "Read in the encoding")
	contains(t, said, "--encoding macintosh       Möwe")
	contains(t, hushword(t, "words", "check", file, "--encoding", "macintosh").succeeds().out.String(), "Möwe\n")
	p := hushword(t, "words", "check", file, "--encoding", "klingon")
	hushtest.Equal(t, "exit code", p.exitCode(), 1)
	contains(t, p.log.String(), "is not a known encoding")
}

func TestAGuessedEncodingInTheFolderIsLogged(t *testing.T) {
	file := write(t, filepath.Join(t.TempDir(), "mac.txt"), macList(25))
	library, err := words.Open(filepath.Dir(file))
	must(t, err)
	var log strings.Builder
	warnOfGuessedEncodings(slog.New(slog.NewTextHandler(&log, nil)), library)
	contains(t, log.String(), "mac.txt encoding=")
}
