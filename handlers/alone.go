package handlers

import (
	"hushword/internal/game"
	"hushword/internal/live"
	"hushword/internal/room"
)

// aloneRoutes start games with computers in the other seats: solo games here, and lessons in lesson.go.
type aloneRoutes struct {
	rooms      *live.Rooms
	createForm createForm
	homePage   homePage
}

func (g aloneRoutes) register(r router) {
	r.postOrHome("/alone", g.playSolo)
	r.postOrHome("/learn", g.learn)
}

func (g aloneRoutes) playSolo(c *request) error {
	fields, create, err := g.createForm.readForComputers(c)
	once := fields.Get("once")
	if once != "" {
		once += "alone" // The home page posts the same value to /create, which must make another room.
	}
	var strength game.Strength
	if err == nil {
		strength, err = chooseStrength(c, game.Strength(fields.Get("strength")))
	}
	if err == nil {
		create.Kind = room.SoloRoom
		err = g.start(c, create, once, room.StartAlone{Strength: strength})
	}
	if err != nil {
		return g.homePage.refuse(c, "create", fields, err)
	}
	return nil
}

// start makes a room, deals its game and leads the caller there. Posts with the same value of once share one room.
func (g aloneRoutes) start(c *request, create room.Create, once string, deal room.StartAlone) error {
	if rules := g.rooms.Game(create.Game); rules == nil || !rules.ComputerSpeaks(create.List) {
		return room.ErrNoComputer
	}
	caller := c.identify()
	code, err := g.rooms.Create(caller, create, once)
	if err == nil {
		err = g.rooms.StartAlone(caller, code, deal)
	}
	if err != nil {
		return err
	}
	return c.redirect("/r/" + code)
}
