package handlers

import (
	"context"

	"hushword/handlers/stream"
	"hushword/internal/daily"
	"hushword/internal/live"
	"hushword/internal/quota"
	"hushword/internal/room/access"
	"hushword/views"
)

// addDaily adds to a room's view what the daily tries say: the player's figures at a daily board, and who has played
// in a named room. They are read when a page or its stream opens, so that no move waits for them.
func addDaily(c *request, v *stream.Viewer, rooms *live.Rooms) {
	state := v.Room.State()
	board, over := state.Daily()
	switch {
	case !v.Room.Has(v.Caller):
	case board.Date != "":
		player, _ := readDailyPlayer(c, rooms) // The game goes on without the figures.
		a := dailyFigures{rooms: rooms, address: c.address, zone: player.Zone, over: over}
		a.read = a.figures(player, v.Caller, board.Date)
		v.Additions = append(v.Additions, a)
	case state.Title() != "" && (state.InLobby() || c.isStream()):
		player, _ := readDailyPlayer(c, rooms) // The date is still known.
		if rooms.DailyGame() != nil {
			v.Additions = append(v.Additions, dailyTurnout{today: player.Today}.reread(c.ctx(), &v.Viewpoint))
		}
	}
}

// dailyTurnout is how many of a named room's members have played today.
type dailyTurnout struct {
	views.Turnout
	today daily.Date
}

func (a dailyTurnout) reread(ctx context.Context, from *stream.Viewpoint) dailyTurnout {
	rivalry, _ := from.Room.Rivals(ctx, from.Caller, a.today) // The lobby goes on without its line.
	a.Turnout = views.Turnout{Played: rivalry.Played, Members: rivalry.Members}
	return a
}

// AddTo reads the tries again only in a lobby whose number of members has changed since its stream opened.
func (a dailyTurnout) AddTo(view views.View, from *stream.Viewpoint) views.View {
	if view.Room.InLobby() && len(from.Room.State().Members()) != a.Members {
		a = a.reread(context.Background(), from)
	}
	view.Daily.Turnout = a.Turnout
	return view
}

// dailyFigures is the player's streak and, once the board is over, their rivals.
type dailyFigures struct {
	rooms   *live.Rooms
	address quota.Address
	zone    string
	over    bool // the board was, when the figures were read
	read    views.DailyFigures
}

// AddTo reads the figures again only for a stream that has seen the board end.
func (a dailyFigures) AddTo(view views.View, from *stream.Viewpoint) views.View {
	if date := view.Room.Daily.Date; date != "" && view.Room.Status.Over() && !a.over {
		record, _ := a.rooms.DailyRecord(context.Background(), from.Caller) // The ending goes on without the figures.
		zone, _ := daily.ParseZone(a.zone)                                  // It has been read once already.
		a.over = true
		a.read = a.figures(views.DailyPlayer{Record: record, Today: zone.Today(a.rooms.Now())}, from.Caller, date)
	}
	view.Daily = a.read
	return view
}

func (a dailyFigures) figures(player views.DailyPlayer, caller access.Caller, board daily.Date) views.DailyFigures {
	figures := views.DailyFigures{Known: true, Streak: player.Record.Streak(player.Today), Played: player.Record.Played()}
	if a.over {
		rivals, _ := a.rooms.Rivals(context.Background(), a.address, caller, board) // The ending goes on without them.
		figures.Rivals = views.RivalriesOf(rivals...)
	}
	return figures
}
