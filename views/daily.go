package views

import (
	"cmp"
	"slices"

	"hushword/internal/daily"
)

// DailyPlayer is how somebody stands with the daily board.
type DailyPlayer struct {
	Record daily.Record
	Zone   string
	Today  daily.Date
}

// DailyTile is today's board at a glance. The zero DailyTile is none.
type DailyTile struct {
	Date   Day
	List   string // that the page offers first
	Streak int
	Played bool   // a try at one of today's boards is over
	Open   string // the code of a room in which a try at one of them waits
}

// Tile decodes no score.
func (p DailyPlayer) Tile() DailyTile {
	tile := DailyTile{Date: Day(p.Today), List: cmp.Or(p.Record.Latest().Language, English), Streak: p.Record.Streak(p.Today)}
	for _, try := range p.Record.On(p.Today) {
		if try.Waits() {
			tile.Open = try.Code
		} else {
			tile.Played = true
		}
	}
	return tile
}

// Daily is the page of one day's board, with the player's record and calendar.
type Daily struct {
	Page
	Game        string
	Date, Today Day
	Zone        string

	Open   []openTry
	Over   []pastTry
	Rivals List[Rivalry]

	Name, List string // what the form starts with
	Lists      []string
	Play       Form

	Played, Won, Streak, BestStreak int
	Spread                          []spreadBar
	Unknown                         int // of those played, how many have no result
	Calendar                        calendar
}

// openTry is a try that can be taken up again.
type openTry struct {
	Date           Day
	Language, Code string
}

// pastTry is a try that cannot be taken up again. It has a card, or else says why not.
type pastTry struct {
	Card DailyCard
	Says Message
	Code string // of the room that can still tell its story
}

// NewDaily describes a date's board, and the player's record, on a site whose paths begin with base.
func NewDaily(page Page, base string, player DailyPlayer, date daily.Date, problem *Problem) Daily {
	record, spread := player.Record, player.Record.Spread()
	d := Daily{
		Page: page, Date: Day(date), Today: Day(player.Today), Zone: player.Zone, Play: Form{Name: "daily", FixedID: true, Problem: problem},
		Played: record.Played(), Won: spread.Won, Streak: record.Streak(player.Today), BestStreak: record.BestStreak(),
		Spread: spreadBars(spread), Unknown: spread.Unknown, Calendar: calendarOf(player, date),
	}
	if problem != nil && problem.Field == "" {
		d.Alert = problem.Message
	}
	for _, try := range record {
		// Today's page also offers a board that was begun before midnight, or before a journey west.
		if try.Waits() && (try.Date == date || date == player.Today && try.Date >= date.Add(-1)) {
			d.Open = append(d.Open, openTry{Day(try.Date), try.Language, try.Code})
		} else if try.Date == date {
			d.Over = append(d.Over, d.pastTry(try, page.Origin+base))
		}
	}
	slices.Reverse(d.Open)
	return d
}

var triesWithoutScore = map[daily.State]string{
	daily.Open: "daily.lapsed", daily.Finished: "daily.unknown", daily.GivenUp: "daily.given-up", daily.Practised: "daily.practised",
}

func (d Daily) pastTry(try daily.Try, site string) pastTry {
	score, known := try.Score()
	if !known {
		return pastTry{Says: Say(triesWithoutScore[try.State])}
	}
	card := newDailyCard(try.Board, score, site)
	if d.Date == d.Today {
		card.Streak = d.Streak
	}
	return pastTry{Card: card, Code: try.Code}
}

// Tried reports whether the player has had the day's board, so that the form matters less than what came of it.
func (d Daily) Tried() bool {
	isShown := func(try openTry) bool { return try.Date == d.Date }
	return d.Play.Problem == nil && (slices.ContainsFunc(d.Open, isShown) || d.Over != nil && d.Date == d.Today)
}

// NameField starts with the name that the browser used last.
func (d Daily) NameField() Field {
	field := d.Play.Field("name")
	if d.Play.Problem == nil || !d.Play.Problem.Typed.Has("name") {
		field.Typed = d.Name
	}
	return field
}

// spreadBar is one row of the chart of results.
type spreadBar struct {
	Label          Message
	Count, Percent int // of the longest bar
	Lost           bool
}

// The first bar holds every win with this many tokens or fewer, which are rare. A daily board has mostTokens.
const fewTokens, mostTokens = 5, 9

// spreadBars returns nothing if no result is known.
func spreadBars(spread daily.Spread) []spreadBar {
	if spread.Won+spread.Lost == 0 {
		return nil
	}
	bars := []spreadBar{{Label: Message{ID: "daily.spread.few", N: fewTokens}}}
	for tokens := fewTokens + 1; tokens <= mostTokens; tokens++ {
		bars = append(bars, spreadBar{Label: Message{ID: "daily.clues", N: tokens}})
	}
	for tokens, wins := range spread.WonWith {
		bars[min(max(tokens, fewTokens), mostTokens)-fewTokens].Count += wins
	}
	bars = append(bars,
		spreadBar{Label: Say("daily.sudden-death"), Count: spread.InSuddenDeath}, spreadBar{Label: Say("daily.lost"), Count: spread.Lost, Lost: true})
	longest := slices.MaxFunc(bars, func(a, b spreadBar) int { return a.Count - b.Count }).Count
	for i := range bars {
		bars[i].Percent = (100*bars[i].Count + longest - 1) / longest
	}
	return bars
}
