package main

import (
	"encoding/json"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
)

func score(language, input string) (answers []scoreAnswer, err error) {
	var command botCommand
	var out strings.Builder
	command.Score.Language = language
	err = command.score(strings.NewReader(input), &out)
	for line := range strings.Lines(out.String()) {
		var answer scoreAnswer
		if err := json.Unmarshal([]byte(line), &answer); err != nil {
			return nil, err
		}
		answers = append(answers, answer)
	}
	return answers, err
}

func TestBotScoreAnswersEachLineAndNamesABadOne(t *testing.T) {
	const question = `{"clue": "Geld", "words": ["Wolke", "Bank", "xqzvbk"], "meant": []}`
	answers, err := score("de", "\ufeff"+question+"\r\n\r\n"+`{"clue": "xqzvbk", "words": ["Bank"]}`)
	hushtest.Must(t, err)
	hushtest.Equal(t, "lines", len(answers), 2)
	scores := answers[0].Scores
	hushtest.Equal(t, "the bank fits best", scores[1] > scores[0]+3 && scores[2] == 0, true)
	hushtest.Equal(t, "an unknown clue's fit", answers[1].Scores[0], 0)

	for input, cause := range map[[2]string]string{{"de", question + "\nGeld"}: "line 2", {"xx", ""}: `"xx"`, {"de", strings.Repeat("x", 2<<20)}: "1 MB"} {
		if _, err := score(input[0], input[1]); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want an error that names %s", err, cause)
		}
	}
}
