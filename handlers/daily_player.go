package handlers

import (
	"cmp"
	"net/http"

	"hushword/internal/daily"
	"hushword/internal/live"
	"hushword/views"
)

// This file says how the caller stands with the daily board, for the pages that show it.

// zoneCookie holds a browser's time zone. The form "daily" sets it, and so does zone.js.
const zoneCookie = "hushword_zone"

func rememberZone(c *request, zone daily.Zone) {
	c.SetCookie(&http.Cookie{ //nolint:gosec // It holds no secret, and script must be able to replace it.
		Name: zoneCookie, Value: zone.String(), Path: cmp.Or(c.site.base, "/"), MaxAge: cookieSeconds, SameSite: http.SameSiteLaxMode,
	})
}

// readDailyPlayer takes one query. The zone is the browser's, or else that of the person's latest try, or else UTC.
func readDailyPlayer(c *request, rooms *live.Rooms) (views.DailyPlayer, error) {
	record, err := rooms.DailyRecord(c.uncancelledCtx(), c.caller)
	zone, unknown := daily.ParseZone(c.cookie(zoneCookie))
	if unknown != nil || c.cookie(zoneCookie) == "" {
		zone, _ = daily.ParseZone(record.Latest().Zone) // A zone that has since been dropped becomes UTC.
	}
	return views.DailyPlayer{Record: record, Zone: zone.String(), Today: zone.Today(rooms.Now())}, err
}

// dailyTile returns the data of the template "daily-tile", which draws nothing if no game has a daily board.
func dailyTile(c *request, rooms *live.Rooms) views.DailyTile {
	if rooms.DailyGame() == nil {
		return views.DailyTile{}
	}
	player, _ := readDailyPlayer(c, rooms) // If the tries cannot be read, the tile still leads to the page that says so.
	return player.Tile()
}

// dailyRivals returns the data of the template "daily-rivals" for one room's own page. That draws nothing but for a member of a named room.
func dailyRivals(c *request, rooms *live.Rooms, r *live.Room) (views.Rivalry, error) {
	if rooms.DailyGame() == nil {
		return views.Rivalry{}, nil
	}
	player, err := readDailyPlayer(c, rooms)
	if err != nil {
		return views.Rivalry{}, err
	}
	rivalry, err := r.Rivals(c.ctx(), c.caller, player.Today)
	return views.RivalryAtHome(rivalry), err
}
