package handlers

import (
	"github.com/labstack/echo/v4"

	"hushword/internal/room"
)

// alone makes a room and deals at once, with computers in the other seats.
func (s *Server) alone(c echo.Context) error {
	fields, create, err := s.readCreate(c)
	once := fields.Get("once")
	if once != "" {
		once += "alone" // The home page's form "create" has the same value.
	}
	if err == nil {
		create.Kind = room.SoloRoom
		err = s.startAlone(c, create, once, room.StartAlone{})
	}
	if err != nil {
		return s.refuseAtHome(c, "create", fields, err)
	}
	return nil
}

// startAlone leads the caller to a new room, in which a command has dealt a game with computers.
func (s *Server) startAlone(c echo.Context, create room.Create, once string, start room.Command) error {
	if g := s.Rooms.Game(create.Game); g == nil || !g.ComputerSpeaks(create.List) {
		return room.ErrNoComputer
	}
	who := s.identify(c)
	code, err := s.Rooms.Create(who, create, once)
	if err == nil {
		err = s.Rooms.StartAlone(who, code, start)
	}
	if err != nil {
		return err
	}
	return s.redirect(c, "/r/"+code)
}
