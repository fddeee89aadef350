package daily

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"
)

func finishedOn(dates ...Date) (record Record) {
	for _, date := range dates {
		record = append(record, Try{Board: Board{Date: date}, State: Finished})
	}
	return record
}

func TestAStreakRunsUpToTodayOrYesterday(t *testing.T) {
	record := finishedOn("2026-12-28", "2026-12-30", "2026-12-31", "2026-12-31", "2027-01-01")
	for _, state := range []State{Open, GivenUp, Practised} {
		record = append(record, Try{Board: Board{Date: "2027-01-02"}, State: state})
	}
	for today, want := range map[Date]int{"2026-12-28": 1, "2026-12-29": 1, "2026-12-30": 1, "2027-01-01": 3, "2027-01-02": 3, "2027-01-03": 0} {
		if got := record.Streak(today); got != want {
			t.Errorf("on %s the streak is %d, want %d", today, got, want)
		}
	}
	record = append(record, finishedOn("2027-01-04", "2027-01-05")...)
	if best, played := record.BestStreak(), record.Played(); best != 3 || played != 7 {
		t.Errorf("the best streak is %d of %d played, want 3 of 7", best, played)
	}
}

func TestADateEndsEverywhereAtNoonOnTheNextDay(t *testing.T) {
	noon := time.Date(2027, time.January, 2, 12, 0, 0, 0, time.UTC).In(time.FixedZone("the server's", 5*60*60))
	date := Date("2027-01-01")
	if !date.TodaySomewhere(noon.Add(-time.Second)) || date.TodaySomewhere(noon) || Date("").TodaySomewhere(noon) {
		t.Error("the date does not end when the last zone leaves it")
	}
}

func TestADayBeginsAtItsZonesOwnMidnight(t *testing.T) {
	for _, c := range []struct {
		zone, midnight string
		begins         Date
	}{
		{"", "2027-01-02T00:00:00Z", "2027-01-02"},
		{"Pacific/Kiritimati", "2027-01-01T10:00:00Z", "2027-01-02"},
		{"Etc/GMT+12", "2027-01-02T12:00:00Z", "2027-01-02"},
		{"Asia/Kathmandu", "2027-01-01T18:15:00Z", "2027-01-02"},
		{"America/Argentina/Buenos_Aires", "2027-01-02T03:00:00Z", "2027-01-02"},
		// A day of 23 hours, and one of 25.
		{"Europe/Berlin", "2027-03-27T23:00:00Z", "2027-03-28"},
		{"Europe/Berlin", "2027-03-28T22:00:00Z", "2027-03-29"},
		{"Europe/Berlin", "2027-10-30T22:00:00Z", "2027-10-31"},
		{"Europe/Berlin", "2027-10-31T23:00:00Z", "2027-11-01"},
		{"America/Sao_Paulo", "2018-11-04T03:00:00Z", "2018-11-04"}, // which began at one o'clock
	} {
		zone, zoneErr := ParseZone(c.zone)
		at, err := time.Parse(time.RFC3339, c.midnight)
		if err := errors.Join(zoneErr, err); err != nil {
			t.Fatal(err)
		}
		if before, after := zone.Today(at.Add(-time.Second)), zone.Today(at); before != c.begins.Add(-1) || after != c.begins {
			t.Errorf("at %s, %s goes from %s to %s", c.midnight, zone, before, after)
		}
	}
}

func TestOnlyAnIANANameIsAZone(t *testing.T) {
	for _, name := range []string{
		"Local", "localtime", "posixrules", "right/UTC", "Mars/Olympus", "Europe", "Europe//Berlin", "../UTC", "+02:00", " UTC", "UTC\n", strings.Repeat("A", 9999),
	} {
		if _, err := ParseZone(name); !errors.Is(err, ErrZone) {
			t.Errorf("%.20q gives %v", name, err)
		}
	}
}

func TestRivalsRankByAgentsAndThenByTurns(t *testing.T) {
	member := func(name, language string, state State, found, turns int) Member {
		score := fmt.Sprintf(`{"turns":[%s{"found":%d}]}`, strings.Repeat("{},", turns-1), found)
		return Member{Name: name, You: name == "Jay", Tries: Record{{Board: Board{Language: language}, State: state, Stored: score}}}
	}
	rivalry := RivalryOf([]Member{
		member("Kite", "en", GivenUp, 0, 1), member("Lark", "en", Finished, 14, 2), member("Robin", "en", Finished, 15, 10),
		member("Jay", "en", Finished, 15, 8), member("Wren", "en", Finished, 15, 8), member("Teal", "de", Finished, 15, 5),
		member("Rook", "en", Open, 0, 1), member("Finch", "en", Practised, 0, 1), {Name: "Dove"},
	})
	var got []string
	for _, rival := range rivalry.Rankings[0].Rivals {
		got = append(got, fmt.Sprint(rival.Name, rival.Rank))
	}
	for _, rival := range rivalry.Others {
		got = append(got, fmt.Sprint(rival.Name, rival.Played, len(rival.Score.Turns)))
	}
	const want = "Jay1, Wren1, Robin3, Lark4, Kite0, Tealtrue 0, Rookfalse 0, Finchfalse 0, Dovefalse 0"
	if strings.Join(got, ", ") != want || len(rivalry.Rankings) != 1 || rivalry.Played != 6 || rivalry.Members != 9 {
		t.Errorf("got %q, with %d of %d played", got, rivalry.Played, rivalry.Members)
	}
}
