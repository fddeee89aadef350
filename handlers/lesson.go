package handlers

import (
	"strconv"

	"hushword/handlers/stream"
	"hushword/internal/live"
	"hushword/internal/room"
	"hushword/views"
)

// learn leads to the caller's lesson, which is a new one unless they are in the middle of it.
// A room in which they are waiting calls them back when its game begins, whether or not the form names it.
func (g aloneRoutes) learn(c *request) error {
	fields, create, err := g.createForm.readForComputers(c)
	if err != nil {
		return g.homePage.refuse(c, "create", fields, err)
	}
	var from room.Origin
	if r, err := g.rooms.GetFor(c.address, fields.Get("from")); err == nil && r.Has(c.caller) {
		from = r.State().AsOrigin(r.Code())
	} else if r := g.rooms.WaitingRoom(c.ctx(), c.caller); r != nil {
		from = r.State().AsOrigin(r.Code())
	}
	create.Kind = room.LessonRoom
	if err := g.start(c, create, "learn"+from.Code+strconv.Itoa(from.Match), room.StartAlone{From: from}); err != nil {
		return g.homePage.refuse(c, "create", fields, err)
	}
	return nil
}

// waitingRoom returns the room that the caller left for this lesson. It returns nil for any other room or caller.
func waitingRoom(c *request, lesson *live.Room, rooms *live.Rooms) *live.Room {
	from := lesson.State().Origin()
	if from.Code == "" || !lesson.Has(c.viewingAs()) {
		return nil
	}
	waiting, _ := rooms.GetFor(c.address, from.Code) // A room that is gone calls nobody back.
	return waiting
}

// lessonCallBack adds to a lesson's view whether a game has begun in the learner's waiting room.
type lessonCallBack struct{}

func addLessonCallBack(c *request, v *stream.Viewer, rooms *live.Rooms) {
	if waiting := waitingRoom(c, v.Room, rooms); waiting != nil {
		v.OtherRoom, v.Additions = waiting, append(v.Additions, lessonCallBack{})
	}
}

func (lessonCallBack) AddTo(view views.View, from *stream.Viewpoint) views.View {
	view.CalledBack = from.OtherRoom.State().CallsBack(view.Room.From, from.Caller)
	return view
}

// leaveLessonFor returns the path of a learner's waiting room once a game has begun there, and otherwise "".
// It also keeps the learner present in that room.
func leaveLessonFor(c *request, lesson *live.Room, rooms *live.Rooms) string {
	waiting := waitingRoom(c, lesson, rooms)
	if waiting == nil {
		return ""
	}
	waiting.Touch(c.caller)
	if !waiting.State().CallsBack(lesson.State().Origin(), c.caller) {
		return ""
	}
	// The command only adds a notice of why they are back, so they go back even if it fails.
	_ = waiting.Do(room.Request{Caller: c.caller, Command: room.ComeBack{}})
	return "/r/" + waiting.Code()
}
