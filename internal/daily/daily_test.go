package daily

import (
	"testing"
	"time"
)

func TestAStreakRunsUpToTodayOrYesterday(t *testing.T) {
	played := []Date{"2026-12-28", "2026-12-30", "2026-12-31", "2026-12-31", "2027-01-01"}
	for today, want := range map[Date]int{"2026-12-28": 1, "2026-12-29": 1, "2026-12-30": 1, "2027-01-01": 3, "2027-01-02": 3, "2027-01-03": 0} {
		if got := Streak(played, today); got != want {
			t.Errorf("on %s the streak is %d, want %d", today, got, want)
		}
	}
}

func TestADateEndsEverywhereAtNoonOnTheNextDay(t *testing.T) {
	noon := time.Date(2027, time.January, 2, 12, 0, 0, 0, time.UTC)
	date := Date("2027-01-01")
	if !date.TodaySomewhere(noon.Add(-time.Second)) || date.TodaySomewhere(noon) || Date("").TodaySomewhere(noon) {
		t.Error("the date does not end when the last zone leaves it")
	}
}
