package views

import (
	"html/template"
	"slices"
	"time"

	"hushword/internal/game"
	"hushword/internal/room"
)

// stage is the layout of a room's whole view.
type stage struct {
	Address
	Game string
	TV   bool

	State, Menu, Status, Progress, Clock, Alerts template.HTML
	Scene                                        template.HTML // the door, the lobby or the board
	Crew                                         template.HTML
}

const stateRegion = "state"

// state is the summary for scripts, bots and the stylesheet.
type state struct {
	Game, Phase string
	Outcome     game.Outcome
	Counts      List[Count]
	Mine        bool
	Moment      Moment
	Match       int // of the moment
}

// status is what has just happened, and what to do now.
type status struct {
	News, Then, Prompt Message
	Aside              string
	Mine               bool // the viewer is expected to act
	Thinking           bool // a computer is
	Seen               Seen
}

// clockFace holds a deadline and not the time left, or any change in the room, even
// another team's whisper, would cause a push.
type clockFace struct {
	Shown, Paused, Overtime bool
	Seconds                 int // while it is paused
	Deadline                time.Time
	Pause, Resume           Form
}

// presentRoom draws everything inside #live.
func (c *Canvas) presentRoom() Drawn {
	o := c.room
	layout := stage{Address: c.view.Address, Game: o.Game.ID, TV: c.view.TV}
	summary := state{Game: o.Game.ID, Phase: o.Status.Phase}
	var now status
	var board Board
	switch {
	case o.Door != nil:
		layout.Scene, now = c.presentDoor()
	case o.InLobby():
		layout.Scene, now = c.presentLobby()
	default:
		board = c.presentBoard()
		awaited := o.Played.Awaited()
		now = status{News: board.News, Then: board.Then, Prompt: board.Prompt, Aside: board.Aside, Mine: board.Busy || slices.Contains(awaited, o.You.Seat)}
		now.Thinking = board.Need.ID == "" && c.thinking(awaited)
		layout.Scene = board.HTML
		if !c.view.TV {
			layout.Crew = c.presentCrew(awaited)
		}
		summary.Outcome, summary.Counts, summary.Moment = o.Status.For(o.You.Side), board.Counts, board.Moment
		summary.Match = o.Match
	}
	if o.InLobby() {
		summary.Phase = "lobby"
	}
	summary.Mine = now.Mine
	c.tellMissed(&now)

	layout.State = FixedRegion(c, stateRegion, summary)
	layout.Status = Region(c, "status", now)
	layout.Progress = FixedRegion(c, "progress", board.Progress)
	layout.Clock = Region(c, "clock", c.clock())
	layout.Alerts = Region(c, "alerts", c.alerts(board.Need))
	if o.You.Seat != "" {
		layout.Menu = c.presentMenu()
	}

	drawn := Drawn{HTML: Layout(c, "stage", layout), Idle: !now.Mine || o.InLobby(), Mine: now.Mine && o.Running(), state: summary}
	if o.Door != nil {
		drawn.Idle = o.Pending != nil
	}
	if c.view.Problem != nil && !c.placed {
		drawn.Unplaced = c.view.Problem.Message
	}
	return drawn
}

// presentBoard has the game draw itself, and adds what is the same for every game.
func (c *Canvas) presentBoard() Board {
	o := c.room
	board := c.language.views.Game(o.Game.ID).Present(c, o.Played)
	awaited := o.Played.Awaited()
	switch away := c.allAway(awaited); {
	case board.Need.ID != "":
	case away && c.leisurely():
		board.Prompt = Message{ID: "need.keeps", Name: o.People.Names(awaited)}
	case away:
		board.Need = Message{ID: "need.away", Name: o.People.Names(awaited), N: len(awaited)}
	case c.unwatched():
		board.Need = Say("computer.waits")
	}
	if o.Status.Outcome == game.Ended {
		board.Prompt = Say("over.ended")
	}
	board.HTML += c.presentSpare(board.Need.ID != "")
	above := board.Lead
	if o.Kind.Coached {
		above += Region(c, "coach", c.coaching(board.Coach))
	}
	if o.Status.Over() {
		above += c.presentEnding(board)
	} else if o.Daily.Date != "" {
		above += Region(c, "daily-result", c.dailyResult(board.Summary))
	}
	board.HTML = above + board.HTML
	return board
}

func (c *Canvas) clock() clockFace {
	now, may := c.room.Clock, c.room.May
	if !now.Shown {
		return clockFace{}
	}
	return clockFace{
		Shown: true, Paused: now.Paused, Overtime: now.Overtime, Seconds: wholeSeconds(now.Left), Deadline: now.Deadline,
		Pause: c.roomForm(may.To(room.Pause{}), "pause"), Resume: c.roomForm(may.To(room.Resume{}), "resume"),
	}
}
