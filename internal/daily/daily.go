// Package daily owns the rules of the daily board: which date it is for a player, how long a board must be
// kept from those who have not played it, what a person's tries add up to, and how rivals rank. It is pure.
package daily

import (
	"regexp"
	"time"
	_ "time/tzdata" // A small host may have no database of zones.

	"hushword/internal/game"
)

// The refusals of a board that is asked for.
var (
	ErrZone   = game.NewRefusal(game.Invalid, "that is not a time zone")
	ErrDate   = game.NewRefusal(game.Invalid, "that is not a date")
	ErrFuture = game.NewRefusal(game.Invalid, "that date has not come")              // Word is today's
	ErrEarly  = game.NewRefusal(game.Invalid, "that date is before the first board") // Word is FirstDate
)

// FirstDate is the date of the earliest board.
const FirstDate Date = "2025-01-01"

// Date is a calendar date, such as 2027-01-31. Dates sort as text.
type Date string

// DateOf returns the date on a clock's own calendar.
func DateOf(clock time.Time) Date { return Date(clock.Format(time.DateOnly)) }

// ParseDate reads the date of a board that a player may have, from FirstDate to their today. Nothing is today.
func ParseDate(text string, today Date) (Date, error) {
	if text == "" {
		return today, nil
	}
	day, err := time.Parse(time.DateOnly, text)
	switch {
	case err != nil || day.Year() < 1:
		return "", ErrDate
	case DateOf(day) < FirstDate:
		return "", ErrEarly.With(game.Details{Word: string(FirstDate)})
	case DateOf(day) > today:
		return "", ErrFuture.With(game.Details{Word: string(today)})
	}
	return DateOf(day), nil
}

// Time returns the date's start in UTC, where every day has 24 hours.
func (d Date) Time() time.Time {
	day, _ := time.Parse(time.DateOnly, string(d)) // Every Date is made by this package.
	return day
}

// Add returns the date so many days later.
func (d Date) Add(days int) Date { return DateOf(d.Time().AddDate(0, 0, days)) }

// lastZone is how far the last time zone to finish a date is behind UTC.
const lastZone = 12 * time.Hour

// TodaySomewhere reports whether the date has yet to end in some time zone. The zero Date has ended.
func (d Date) TodaySomewhere(now time.Time) bool { return d >= DateOf(now.UTC().Add(-lastZone)) }

// Zone is a player's time zone. The zero Zone is UTC.
type Zone struct{ location *time.Location }

// zoneName is the shape of an IANA name. LoadLocation also opens the host's other files, such as "localtime".
var zoneName = regexp.MustCompile(`^[A-Z][\w+-]{0,29}(/[A-Z][\w+-]{0,29}){0,2}$`)

// ParseZone reads an IANA name, such as Europe/Berlin. Nothing is UTC.
func ParseZone(name string) (Zone, error) {
	if name == "" {
		return Zone{}, nil
	}
	if name == "Local" || !zoneName.MatchString(name) { // "Local" would be the server's own zone.
		return Zone{}, ErrZone
	}
	location, err := time.LoadLocation(name)
	if err != nil {
		return Zone{}, ErrZone
	}
	return Zone{location}, nil
}

// String returns the zone's name.
func (z Zone) String() string { return z.location.String() }

// Today returns the date in this zone at a moment.
func (z Zone) Today(now time.Time) Date {
	if z.location == nil {
		return DateOf(now.UTC())
	}
	return DateOf(now.In(z.location))
}

// Board names one daily board.
type Board struct {
	Date     Date
	Language string
}
