package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"

	"hushword/internal/text"
	"hushword/internal/words"
	"hushword/views"
)

type wordsCommand struct {
	Check struct {
		File      string `arg:"" help:"A text or CSV file."`
		Column    string `placeholder:"COLUMN" help:"The column of a table to play: its number, its header, or all."`
		Separator string `enum:"auto,line,comma,semicolon,tab,space" default:"auto" help:"What parts the entries: ${enum}."`
	} `cmd:"" help:"Print a list as it will be played, one word a line."`
}

func (c wordsCommand) check(out, remarks io.Writer) error {
	reading, err := c.read()
	if err != nil {
		return errors.Join(err, printLines(remarks, otherChoices(reading)))
	}
	notes, playable := views.Remarks(reading.Remarks), false
	for _, g := range games {
		if n := reading.List.Len(); n >= g.Rules.Words {
			playable = true
		} else {
			notes = append(notes, views.Message{ID: "words.check.too-few", Game: g.Rules.ID, N: n, M: g.Rules.Words})
		}
	}
	var said []string
	for _, note := range notes {
		said = append(said, say(note))
	}
	err = errors.Join(printLines(out, reading.List.Words()), printLines(remarks, append(said, otherChoices(reading)...)))
	if err == nil && !playable {
		return fmt.Errorf("%s: too few words for any game", c.Check.File)
	}
	return err
}

func (c wordsCommand) read() (words.Reading, error) {
	file, err := os.Open(c.Check.File)
	if err != nil {
		return words.Reading{}, err
	}
	// One byte past the limit is enough for the parser to refuse.
	data, err := io.ReadAll(io.LimitReader(file, words.MaxBytes+1))
	err = errors.Join(err, file.Close())
	if err != nil {
		return words.Reading{}, err
	}
	choices := words.Choices{Separator: words.Separator(c.Check.Separator)}
	reading, err := words.Read(data, choices)
	// The first reading finds the columns, also where it refuses the one that it would play.
	if c.Check.Column != "" && (err == nil || reading.Columns != nil) {
		choices.Column = columnNumber(c.Check.Column, reading.Columns)
		if choices.Column == 0 {
			return reading, fmt.Errorf("%s has no column %q", c.Check.File, c.Check.Column)
		}
		reading, err = words.Read(data, choices)
	}
	if err != nil {
		return reading, fmt.Errorf("%s: %w", c.Check.File, err)
	}
	return reading, nil
}

// columnNumber returns 0 if no column goes by that name or number.
func columnNumber(name string, columns []words.Column) int {
	at := slices.IndexFunc(columns, func(c words.Column) bool { return strconv.Itoa(c.Number) == name || isHeader(name, c.Header) })
	switch {
	case at >= 0:
		return columns[at].Number
	case name == "all", name == "1" && columns == nil:
		return words.EveryColumn
	}
	return 0
}

// isHeader allows for a long header, which is cut short for show.
func isHeader(name, header string) bool {
	start, cut := strings.CutSuffix(header, "…")
	return header != "" && (text.Key(name) == text.Key(header) || cut && strings.HasPrefix(text.Key(name), text.Key(start)))
}

// otherChoices lists the flags that would read the file another way.
func otherChoices(reading words.Reading) (lines []string) {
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
		offer(reading.Column == words.EveryColumn, "--column all")
	}
	for _, s := range reading.Separators {
		offer(s == reading.Separator, "--separator "+string(s))
	}
	if lines == nil {
		return nil
	}
	return append([]string{"The file can be read in these ways (* was used):"}, lines...)
}

func printLines(w io.Writer, lines []string) error {
	if len(lines) == 0 {
		return nil
	}
	_, err := fmt.Fprintln(w, strings.Join(lines, "\n"))
	return err
}
