package views

import (
	"strconv"

	"hushword/internal/daily"
)

// Day is a date, as the template "daily-date" writes it out.
type Day daily.Date

// Number is the day of the month.
func (d Day) Number() int { return daily.Date(d).Time().Day() }

// Month counts from "1".
func (d Day) Month() string { return strconv.Itoa(int(daily.Date(d).Time().Month())) }

// Year is the year.
func (d Day) Year() int { return daily.Date(d).Time().Year() }

// calendar is some weeks of boards, each from Monday.
type calendar struct {
	Weeks          [calendarWeeks][7]calendarDay
	First, Last    Day // of those that have come
	Earlier, Later Day // in the weeks on either side, if those have boards
}

const calendarWeeks = 4

// calendarDay is one board. It is zero for a date that has none, or has not come.
type calendarDay struct {
	Date  Day
	Shown bool   // it is the page's own
	Mark  string // what came of it, if it was tried
}

// calendarOf pages back from this week, until it reaches the date.
func calendarOf(player DailyPlayer, date daily.Date) calendar {
	const days, daySeconds = 7 * calendarWeeks, 24 * 60 * 60
	sunday := player.Today.Add((7 - int(player.Today.Time().Weekday())) % 7)
	pagesBack := int((sunday.Time().Unix()-date.Time().Unix())/daySeconds) / days
	first := sunday.Add(1 - (pagesBack+1)*days)
	c := calendar{First: Day(max(first, daily.FirstDate)), Last: Day(min(first.Add(days-1), player.Today))}
	if first > daily.FirstDate {
		c.Earlier = Day(first.Add(-1))
	}
	if pagesBack > 0 {
		c.Later = Day(first.Add(days))
	}
	for i := range days {
		if day := first.Add(i); day >= daily.FirstDate && day <= player.Today {
			c.Weeks[i/7][i%7] = calendarDay{Date: Day(day), Shown: day == date, Mark: calendarMark(player.Record.On(day))}
		}
	}
	return c
}

// calendarMark gives the best of a day's tries, which are in different languages.
func calendarMark(tries daily.Record) string {
	spread := tries.Spread()
	switch {
	case spread.Won > 0:
		return "won"
	case spread.Lost > 0:
		return "lost"
	case spread.Unknown > 0:
		return "played"
	case len(tries) == 0:
		return ""
	case tries[0].State == daily.Practised:
		return "practised"
	}
	return "unfinished"
}
