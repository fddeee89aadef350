package views

import (
	"errors"
	"strings"
	"time"

	"hushword/internal/game"
)

// Daily is the page from which the day's board is played.
type Daily struct {
	Page
	Game, Date string
	Streak     int
	Tries      []Try
	Name, List string // what the form starts with
	Lists      []string
	Play       Form
}

// Try is a browser's first attempt at a day's board in one language.
type Try struct {
	Date, Language, Code string
	Open, Ended          bool
	Result               DailyResult
}

// NameField starts with the name that the browser used last.
func (d Daily) NameField() Field {
	field := d.Play.Field("name")
	if d.Play.Problem == nil {
		field.Typed = d.Name
	}
	return field
}

// DailyResult labels a daily board and, once it is played out, has the result to pass on. The result names no word and no card.
type DailyResult struct {
	Date, Language string
	Practice, Over bool
	Streak         int
	Summary        Summary
	Link           string // empty while there is no result
}

func (c *Canvas) dailyResult(summary Summary) DailyResult {
	board, status := c.room.Daily, c.room.Status
	result := DailyResult{Date: string(board.Date), Language: board.Language, Practice: board.Practice, Over: status.Over()}
	if status.Over() && status.Outcome != game.Ended {
		result.Streak, result.Summary, result.Link = c.view.Streak, summary, c.view.Site+"/daily"
	}
	return result
}

// DailyResult returns the result of a finished daily board.
func (v View) DailyResult() DailyResult {
	c := newCanvas(v, Screen{})
	defer c.release()
	return c.dailyResult(c.presentBoard().Summary)
}

// RecapWithoutSpoilers is Recap for a daily board that the reader may still play. It has the result, and no word, key or clue.
func (v View) RecapWithoutSpoilers(ended time.Time) (Recap, error) {
	c, id := newCanvas(v, Screen{}), v.Room.Game.ID
	defer c.release()
	html, err := c.recapHTML(recapLayout{Says: Say("daily.covered"), Main: Region(c, "daily-result", v.DailyResult())})
	return Recap{Game: id, Title: Message{ID: "recap.title", Game: id}, Verdict: c.verdict().Says, Ended: ended, HTML: html}, err
}

// dailyText is the result as it is copied: plain text, on several lines.
func (l *Language) dailyText(result DailyResult) (string, error) {
	heading := Message{ID: "daily.text", Word: result.Date, Name: l.languageName(result.Language)}
	if result.Practice {
		heading.ID = "daily.text.practice"
	}
	first, firstErr := l.Say(heading)
	score, scoreErr := l.Say(result.Summary.Score)
	return strings.Join([]string{first, score, result.Summary.Marks, result.Link}, "\n"), errors.Join(firstErr, scoreErr)
}
