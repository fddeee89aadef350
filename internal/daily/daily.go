// Package daily owns the calendar of the daily board: which date it is, how long a board
// must be kept from those who have not played it, and what makes a streak.
package daily

import (
	"slices"
	"time"
)

// Date is a calendar date, such as 2027-01-31. Dates sort as text.
type Date string

// DateOf returns the date of the board that is current at a moment. Boards change at midnight UTC.
func DateOf(now time.Time) Date { return Date(now.UTC().Format(time.DateOnly)) }

// Add returns the date so many days later.
func (d Date) Add(days int) Date {
	day, _ := time.Parse(time.DateOnly, string(d)) // Every Date is made by this package.
	return DateOf(day.AddDate(0, 0, days))
}

// lastZone is how far the last time zone to finish a date is behind UTC.
const lastZone = 12 * time.Hour

// TodaySomewhere reports whether the date has yet to end in some time zone. The zero Date has ended.
func (d Date) TodaySomewhere(now time.Time) bool { return d >= DateOf(now.Add(-lastZone)) }

// Streak counts the dates in a row, up to today or yesterday, that are among the finished ones. Those must be in order.
func Streak(finished []Date, today Date) (days int) {
	has := func(date Date) bool {
		_, found := slices.BinarySearch(finished, date)
		return found
	}
	if !has(today) {
		today = today.Add(-1)
	}
	for has(today.Add(-days)) {
		days++
	}
	return days
}
