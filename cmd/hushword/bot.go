package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"

	"hushword/internal/computer/meaning"
)

const maxScoreLine = 1 << 20

type botCommand struct {
	Score struct {
		Language string `default:"en" help:"The language of the clues and words: en, de, fr or es."`
	} `cmd:"" help:"For each line {\"clue\": \"…\", \"words\": […]} of input, print how well the clue fits each word."`
}

type scoreQuestion struct {
	Clue  string   `json:"clue"`
	Words []string `json:"words"`
}

type scoreAnswer struct {
	Scores []float64 `json:"scores"`
}

// score answers each line before it reads the next, so that another program can hold a conversation with it.
func (c botCommand) score(in io.Reader, out io.Writer) error {
	if !(meaning.Vocabulary{}).Speaks(c.Score.Language) {
		return fmt.Errorf("--language: the computer does not speak %q; use en, de, fr or es", c.Score.Language)
	}
	lexicon, lines, answers := meaning.Open(c.Score.Language), bufio.NewScanner(in), json.NewEncoder(out)
	lines.Buffer(nil, maxScoreLine)
	for number := 1; lines.Scan(); number++ {
		line := bytes.TrimSpace(bytes.TrimPrefix(lines.Bytes(), []byte("\ufeff")))
		if len(line) == 0 {
			continue
		}
		var question scoreQuestion
		if err := json.Unmarshal(line, &question); err != nil {
			return fmt.Errorf("line %d is not an object with a clue and words, in UTF-8: %w", number, err)
		}
		clue, answer := lexicon.Read(question.Clue), scoreAnswer{make([]float64, len(question.Words))}
		for i, word := range question.Words {
			answer.Scores[i] = meaning.Fit(clue, lexicon.Read(word))
		}
		if err := answers.Encode(answer); err != nil {
			return err
		}
	}
	if err := lines.Err(); err != nil {
		return fmt.Errorf("reading a line of at most 1 MB: %w", err)
	}
	return nil
}
