package views

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"hushword/internal/daily"
	"hushword/internal/game"
)

// DailyCard is a result to pass on. It names no word and no card. The zero DailyCard is none.
type DailyCard struct {
	Date     Day
	Language string
	Practice bool
	Streak   int
	Link     string

	Won                  bool
	Found, Agents, Spent int
	Tokens               List[bool] // whether each was spent
	Turns                List[cardTurn]
}

// cardTurn is what one turn's guesses met.
type cardTurn struct {
	SuddenDeath bool
	Guesses     List[string] // "agent", "bystander" or "assassin"
}

func newDailyCard(board daily.Board, score game.Score, site string) DailyCard {
	card := DailyCard{
		Date: Day(board.Date), Language: board.Language, Link: site + "/daily",
		Won: score.Won, Found: score.Found(), Agents: score.Agents, Spent: score.Spent(),
	}
	for i := range score.Tokens {
		card.Tokens.Add(i < score.Spent())
	}
	for _, turn := range score.Turns {
		card.Turns.Add(cardTurn{turn.SuddenDeath, guessesOf(turn)})
	}
	return card
}

// Pictures has one for each agent that was found and nothing for each that was not, and then the assassin if it was met.
// They are in the same order on every card, so they say nothing of the board.
func (c DailyCard) Pictures() []string {
	pictures := make([]string, c.Agents)
	for i := range min(c.Found, c.Agents) {
		pictures[i] = "agent" + strconv.Itoa(i)
	}
	if slices.ContainsFunc(c.Turns.All(), func(t cardTurn) bool { return slices.Contains(t.Guesses.All(), "assassin") }) {
		pictures = append(pictures, "assassin")
	}
	return pictures
}

func guessesOf(turn game.ScoreTurn) (guesses List[string]) {
	for range turn.Found {
		guesses.Add("agent")
	}
	if turn.Miss != "" {
		guesses.Add(turn.Miss)
	}
	return guesses
}

var guessEmoji = map[string]string{"agent": "🟩", "bystander": "🟨", "assassin": "🟥"}

// dailyText is the card as it is sent: plain text, on several lines.
func (l *Language) dailyText(card DailyCard) (string, error) {
	heading := Message{ID: "daily.text", Word: string(card.Date), Name: l.languageName(card.Language)}
	if card.Practice {
		heading.ID = "daily.text.practice"
	}
	first, firstErr := l.Say(heading)
	agents, agentsErr := l.Say(Message{ID: "daily.agents", N: card.Found, M: card.Agents})
	clues, cluesErr := l.Say(Message{ID: "daily.clues", N: card.Spent})
	lines := []string{first, agents + " · " + clues}
	for _, turn := range card.Turns.All() {
		var line strings.Builder
		if turn.SuddenDeath {
			line.WriteString("⚡")
		}
		for _, guess := range turn.Guesses.All() {
			line.WriteString(guessEmoji[guess])
		}
		lines = append(lines, line.String())
	}
	streak, streakErr := l.Say(Message{ID: "daily.streak", N: card.Streak})
	if card.Streak > 1 {
		lines = append(lines, "🔥 "+streak)
	}
	return strings.Join(append(lines, card.Link), "\n"), errors.Join(firstErr, agentsErr, cluesErr, streakErr)
}

// DailyFigures is what the daily tries add to a room's view.
type DailyFigures struct {
	Known          bool // the viewer is at a daily board, and these are their own
	Streak, Played int
	Rivals         List[Rivalry] // once that board is over

	Turnout Turnout // of a named room
}

// dailyResult labels a daily board and, once it is played out, has its card.
type dailyResult struct {
	DailyFigures
	Date           Day
	Practice, Over bool
	Card           DailyCard
}

// presentDaily returns nothing for a match that is not a daily board.
func (c *Canvas) presentDaily() Part {
	o := c.room
	if o.Daily.Date == "" {
		return Part{}
	}
	result := dailyResult{DailyFigures: c.view.Daily, Date: Day(o.Daily.Date), Practice: o.Daily.Practice, Over: o.Status.Over()}
	if result.Over && o.Status.Outcome != game.Ended {
		result.Card = newDailyCard(daily.Board{Date: o.Daily.Date, Language: o.Daily.Language}, o.Game.Daily(o.Played), c.view.Site)
		if result.Card.Practice = result.Practice; !result.Practice {
			result.Card.Streak = result.Streak
		}
	}
	return Region(c, "daily-result", result)
}

// RecapWithoutSpoilers is Recap for a daily board that the reader may still play. It has the result, and no word, key or clue.
func (v View) RecapWithoutSpoilers(ended time.Time) (Recap, error) {
	c, id := newCanvas(v, Screen{}), v.Room.Game.ID
	defer c.release()
	html, err := c.recapHTML(recapLayout{Says: Say("daily.covered"), Main: c.presentDaily()})
	return Recap{Game: id, Title: Message{ID: "recap.title", Game: id}, Verdict: c.verdict().Says, Ended: ended, HTML: html}, err
}
