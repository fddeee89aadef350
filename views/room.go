package views

import (
	"slices"
	"time"

	"hushword/internal/game"
	"hushword/internal/room"
	"hushword/views/region"
)

// roomLayout is the outermost layout of a room's view.
type roomLayout struct {
	Container
	Game string

	State, Menu, Status, Progress, Clock, Alerts Part
	Awaited                                      Part // the animal beside the status
	Guide                                        Part // the help or, on the television, the way to join
	Main                                         Part // the door, the lobby or the game
	Above, Coach, Ending, AbsenceOptions, Crew   Part // around a game
	Nameplate, Keeping                           Part // of a named room
	Afterword, PushOffer, Call, Drawer           Part
}

// help is the rules, and what to do in each phase.
type help struct {
	Container
	Game, Code    string
	Phases, Rules Part
}

// presented is a room's view before any of it is rendered.
type presented struct {
	WholeView   // but for its HTML
	root, state Part
}

// state is the summary for scripts, bots and the stylesheet.
type state struct {
	Game, Phase string
	Outcome     game.Outcome
	Counts      List[Count]
	Mine        bool
	Moment      Moment
	Match       int // that the Moment is in
}

// status is what has just happened, and what to do now.
type status struct {
	News, Then, Prompt Message
	Spoken             string
	NewsShown          bool // by the board, so it is only for screen readers
	Mine               bool // the viewer is expected to act
	Thinking           bool // a computer is
	Seen               Seen
}

// clockFace is the timer, and the ways to stop and start it.
type clockFace struct {
	Shown, Paused, Overtime bool
	Seconds                 int // that are left
	Deadline                time.Time
	Pause, Resume           Form
}

// presentRoom describes everything inside #live.
func (c *Canvas) presentRoom() presented {
	o := c.room
	layout := roomLayout{Game: o.Game.ID}
	summary := state{Game: o.Game.ID, Phase: o.Status.Phase}
	var now status
	var board Board
	switch {
	case o.Door != nil:
		layout.Main, now = c.presentDoor()
	case o.InLobby():
		layout.Main, now = c.presentLobby()
	default:
		board = c.presentGame(&layout)
		awaited := o.Played.Awaited()
		now = status{News: board.News, Then: board.Then, Prompt: board.Prompt, Spoken: board.Spoken, Mine: board.Busy || slices.Contains(awaited, o.You.Seat)}
		now.Thinking = board.Need.ID == "" && c.thinking(awaited)
		layout.Awaited = Region(c, "awaited", c.awaitedFace(awaited, now.Mine && o.Running(), board.Writing))
		summary.Outcome, summary.Counts, summary.Moment = o.Status.For(o.You.Side), board.Counts, board.Moment
		summary.Match = o.Match
	}
	if o.InLobby() {
		summary.Phase = "lobby"
	}
	summary.Mine = now.Mine
	c.tellMissed(&now)
	now.NewsShown = board.NewsShown && now.Then.ID == ""

	layout.State = Region(c, "state", summary)
	layout.Status = Region(c, "status", now)
	layout.Progress = Region(c, "progress", board.Progress)
	layout.Clock = c.presentClock()
	layout.Alerts = Region(c, "alerts", c.alerts(board.Need))
	layout.PushOffer, layout.Call = c.presentPushOffer(), c.presentCall()
	layout.Guide = c.presentGuide()
	layout.Drawer = c.presentDrawer(board.Chat)
	if o.You.Seat != "" {
		layout.Menu, layout.Nameplate, layout.Keeping = c.presentMenu(), c.presentNameplate(), c.presentKeeping(false)
	}

	whole := WholeView{Idle: !now.Mine || o.InLobby(), Mine: now.Mine && o.Running()}
	if o.Door != nil {
		whole.Idle = o.Pending != nil
	}
	if c.view.Problem != nil && !c.problemShown {
		whole.Alert = c.view.Problem.Message
	}
	return presented{whole, Layout(c, "room-view", layout), layout.State}
}

// presentBoard has the game describe itself.
func (c *Canvas) presentBoard() Board {
	board := c.language.views.Game(c.room.Game.ID).Present(c, c.room.Played)
	if c.room.Status.Outcome == game.Ended {
		board.Prompt = Say("over.ended")
	}
	return board
}

// presentGame puts the board in the layout, with what stands around every game.
func (c *Canvas) presentGame(layout *roomLayout) Board {
	o, awaited := c.room, c.room.Played.Awaited()
	if !c.view.TV {
		layout.Crew = c.presentCrew(awaited)
	}
	board := c.presentBoard()
	switch away := c.allAway(awaited); {
	case board.Need.ID != "":
	case away && c.mayTakeDays():
		board.Prompt = Message{ID: "need.keeps", Name: c.Names(awaited)}
	case away:
		board.Need = Message{ID: "need.away", Name: c.Names(awaited), N: len(awaited)}
	case c.onlyComputersHere():
		board.Need = Say("computer.waits")
	}
	layout.Above, layout.Main, layout.AbsenceOptions = board.Above, board.Main, c.presentAbsenceOptions(board.Need.ID != "")
	if o.Kind.Coached {
		layout.Coach = Region(c, "coach", c.coaching(board.Coach))
	}
	if o.Status.Over() {
		layout.Ending, layout.Afterword = c.presentEnding(board), c.presentAfterword()
	} else {
		layout.Ending = c.presentDaily()
	}
	return board
}

func (c *Canvas) presentGuide() Part {
	switch {
	case c.view.TV && (c.room.Kind.Private || c.room.Door != nil):
		return Part{}
	case c.view.TV:
		return Layout(c, "invite", c.view.Address)
	}
	id := c.room.Game.ID
	return Layout(c, "help", help{Game: id, Code: c.view.Code, Phases: Layout(c, "help-phases", id), Rules: Layout(c, "help-rules", id)})
}

// presentClock pushes a running clock only when its deadline moves. If the seconds that are left counted as a change,
// every change in the room would cause a push, and give away the moment of another team's private move.
func (c *Canvas) presentClock() Part {
	now, may := c.room.Clock, c.room.May
	var face clockFace
	if now.Shown {
		face = clockFace{
			Shown: true, Paused: now.Paused, Overtime: now.Overtime, Seconds: wholeSeconds(now.Left), Deadline: now.Deadline,
			Pause: c.roomForm(may.To(room.Pause{}), "pause"), Resume: c.roomForm(may.To(room.Resume{}), "resume"),
		}
	}
	watched := face
	if now.Shown && !now.Paused && !now.Overtime {
		face.Seconds = wholeSeconds(now.Deadline.Sub(c.language.views.Now()))
	}
	return region.AddWatching(&c.tree, "clock", face, watched)
}
