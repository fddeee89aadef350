package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"slices"
	"strconv"
	"strings"

	"hushword/internal/text"
	"hushword/internal/words"
	"hushword/internal/words/importer"
	"hushword/views"
)

type wordsCommand struct {
	Check struct {
		File      string `arg:"" help:"A text, CSV, JSON or .xlsx file."`
		Column    string `placeholder:"COLUMN" help:"The column of a table to play: its number, its header, or all."`
		Separator string `enum:"auto,line,comma,semicolon,tab,space" default:"auto" help:"What separates the entries: ${enum}."`
		Encoding  string `placeholder:"NAME" help:"The file's encoding, such as windows-1257 or macintosh. Without it, any but UTF-8 is guessed."`
	} `cmd:"" help:"Print a list as it will be played, one word a line."`
}

func (c wordsCommand) check(out, stderr io.Writer) error {
	reading, err := c.read()
	if err != nil {
		return errors.Join(err, printLines(stderr, otherChoices(reading)))
	}
	notes, playable := views.ReadingNotes(reading), false
	for _, g := range games {
		if n := len(reading.Words); n >= g.Rules.Words {
			playable = true
		} else {
			notes = append(notes, views.Message{ID: "words.check.too-few", Game: g.Rules.ID, N: n, M: g.Rules.Words})
		}
	}
	var sentences []string
	for _, note := range notes {
		sentences = append(sentences, english(note))
	}
	err = errors.Join(printLines(out, reading.Words), printLines(stderr, append(sentences, otherChoices(reading)...)))
	if err == nil && !playable {
		return fmt.Errorf("%s: too few words for any game", c.Check.File)
	}
	return err
}

func (c wordsCommand) read() (importer.Reading, error) {
	data, err := importer.Load(c.Check.File)
	if err != nil {
		return importer.Reading{}, err
	}
	choices := importer.Choices{Separator: importer.Separator(c.Check.Separator), Encoding: c.Check.Encoding}
	reading, err := importer.Read(data, choices)
	// The first reading finds the columns, also where it refuses the one that it would play.
	if c.Check.Column != "" && (err == nil || reading.Columns != nil) {
		choices.Column, choices.Encoding = columnNumber(c.Check.Column, reading.Columns), cmp.Or(choices.Encoding, reading.Encoding.Name)
		if choices.Column == 0 {
			return reading, fmt.Errorf("%s has no column %q", c.Check.File, c.Check.Column)
		}
		reading, err = importer.Read(data, choices)
	}
	if err != nil {
		return reading, fmt.Errorf("%s: %w", c.Check.File, err)
	}
	return reading, nil
}

// columnNumber returns 0 if no column goes by that name or number.
func columnNumber(name string, columns []importer.Column) int {
	at := slices.IndexFunc(columns, func(c importer.Column) bool { return strconv.Itoa(c.Number) == name || isHeader(name, c.Header) })
	switch {
	case at >= 0:
		return columns[at].Number
	case name == "all", name == "1" && columns == nil:
		return importer.EveryColumn
	}
	return 0
}

// isHeader reports whether name is a column's header, which the reading may have shortened.
func isHeader(name, header string) bool {
	start, cut := strings.CutSuffix(header, "…")
	return header != "" && (text.Key(name) == text.Key(header) || cut && strings.HasPrefix(text.Key(name), text.Key(start)))
}

// otherChoices lists the flags that would read the file another way.
func otherChoices(reading importer.Reading) (lines []string) {
	offer := func(used bool, flag string) {
		mark := "  "
		if used {
			mark = "* "
		}
		lines = append(lines, mark+flag)
	}
	if len(reading.Columns) > 1 {
		for _, c := range reading.Columns {
			offer(c.Number == reading.Column, fmt.Sprintf("--column %-3d  %s", c.Number, strings.Trim(c.Header+": "+c.Examples, ": ")))
		}
		offer(reading.Column == importer.EveryColumn, "--column all")
	}
	for _, s := range reading.Separators {
		offer(s == reading.Separator, "--separator "+string(s))
	}
	for _, e := range reading.Encodings {
		offer(e == reading.Encoding, fmt.Sprintf("--encoding %-14s  %s", e.Name, e.Sample))
	}
	if lines == nil {
		return nil
	}
	return append([]string{"The file can be read in these ways (* was used):"}, lines...)
}

// warnOfGuessedEncodings names each list of --words-dir that may have been read with the wrong letters.
func warnOfGuessedEncodings(log *slog.Logger, library *words.Library) {
	for _, guess := range library.Guesses() {
		log.Warn("a word list's encoding was guessed; if its words look wrong, save it as UTF-8",
			"file", guess.Path, "encoding", guess.Name, "words", guess.Sample)
	}
}

func printLines(w io.Writer, lines []string) error {
	if len(lines) == 0 {
		return nil
	}
	_, err := fmt.Fprintln(w, strings.Join(lines, "\n"))
	return err
}
