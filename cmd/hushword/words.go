package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"hushword/internal/words"
	"hushword/views"
)

type wordsCommand struct {
	Check struct {
		File string `arg:"" help:"A text or CSV file."`
	} `cmd:"" help:"Print a list as it will be played, one word a line."`
}

func (c wordsCommand) check(out, remarks io.Writer) error {
	file, err := os.Open(c.Check.File)
	if err != nil {
		return err
	}
	// One byte past the limit is enough for the parser to refuse.
	data, err := io.ReadAll(io.LimitReader(file, words.MaxBytes+1))
	err = errors.Join(err, file.Close())
	if err != nil {
		return err
	}
	list, dropped, err := words.Parse(data)
	if err != nil {
		return fmt.Errorf("%s: %w", c.Check.File, err)
	}
	notes, playable := views.Remarks(dropped), false
	for _, g := range games {
		if list.Len() >= g.Rules.Words {
			playable = true
		} else {
			notes = append(notes, views.Message{ID: "words.check.too-few", Game: g.Rules.ID, N: list.Len(), M: g.Rules.Words})
		}
	}
	if _, err := fmt.Fprintln(out, strings.Join(list.Words(), "\n")); err != nil {
		return err
	}
	for _, note := range notes {
		if _, err := fmt.Fprintln(remarks, say(note)); err != nil {
			return err
		}
	}
	if !playable {
		return fmt.Errorf("%s: too few words for any game", c.Check.File)
	}
	return nil
}
