package views

// Learn is the form that starts a game's lesson.
type Learn struct {
	Game string // empty if it has none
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

// coaching is the coach, and the ways out of the lesson.
type coaching struct {
	Coach
	Again      Learn
	Path, Code string // of the lesson's own room
	CalledBack bool
}

func (c *Canvas) coaching(coach Coach) coaching {
	o := c.room
	return coaching{coach, Learn{o.Game.ID, o.From.Code, o.You.Name}, c.view.Path, c.view.Code, c.view.CalledBack}
}

// Learning reports whether the room is a lesson.
func (c *Canvas) Learning() bool { return c.room.Kind.Coached }

func (c *Canvas) learn() Learn {
	o := c.room
	if o.Game.Computer == nil {
		return Learn{}
	}
	return Learn{o.Game.ID, c.view.Code, o.You.Name}
}
