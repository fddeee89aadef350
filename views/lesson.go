package views

import "strconv"

// Learn is the form that starts a game's lesson.
type Learn struct {
	Game string // empty if it has none
	Once string
	From string // the code of the room that the learner waits in
	Name string // theirs in that room
}

// Coach is what a lesson says now. It follows from the game as it stands, so it needs no state of its own.
type Coach struct {
	Step, Steps int     // the lesson is over at the last
	Remark      Message // on how the last move went
	Says        Message
	Tips        List[Message] // what the turns have had no occasion for
}

// coaching is the coach, and the way back to the room that the learner came from.
type coaching struct {
	Coach
	From string
}

// Learning reports whether the room is a lesson.
func (c *Canvas) Learning() bool { return c.room.Lesson.On }

// learn leads to the same lesson until the room has played again, so a second tap makes no second room.
func (c *Canvas) learn() Learn {
	o := c.room
	if !o.Next.Teaches {
		return Learn{}
	}
	return Learn{o.Game.ID, c.view.Code + strconv.Itoa(o.Match) + o.Game.ID, c.view.Code, o.You.Name}
}
