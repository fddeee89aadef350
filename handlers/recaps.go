package handlers

import (
	"math"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"hushword/internal/live"
	"hushword/internal/room"
	"hushword/views"
)

// gamesOnAPage is for the list of a room's past games.
const gamesOnAPage = 30

func (s *Server) routeRecaps(read []string) {
	s.echo.Match(read, "/r/:code/games", s.pastGames, s.limited)
	s.echo.Match(read, "/r/:code/games/:match", s.pastGame, s.limited)
	s.echo.POST("/r/:code/games/:match/:action", s.changeLink, s.limited)
	s.echo.Match(read, "/g/:link", s.sharedGame, s.limited)
	s.echo.Match(read, "/g/:link/preview.png", s.sharedPreview, s.limited)
	s.echo.Match(read, "/g/:link/mine", s.ownLink, s.limited)
}

func (s *Server) pastGames(c echo.Context) error {
	who := caller(c)
	r, err := s.find(c, pathCode(c), who)
	if err != nil {
		return err
	}
	if !r.Has(who) {
		return room.ErrStranger
	}
	before, err := strconv.Atoi(c.QueryParam("before"))
	if err != nil {
		before = math.MaxInt
	}
	games, err := r.PastGames(c.Request().Context(), before, gamesOnAPage+1)
	if err != nil {
		return err
	}
	page := views.PastGames{Page: s.page(c, views.Say("past.title"), "/r/"+r.Code()+"/games"), Code: r.Code()}
	if len(games) > gamesOnAPage {
		games, page.Before = games[:gamesOnAPage], games[gamesOnAPage-1].Match
	}
	for _, past := range games {
		page.Games = append(page.Games, s.views.PastGame(past.Game, past.Past))
	}
	return s.render(c, http.StatusOK, "past-games", page)
}

// recap replays one match at a time on the whole server, and leaves the lane before anything is sent.
func (s *Server) recap(c echo.Context, code string, match int, played func(room.Past) bool, then func(views.Recap) error) (views.Recap, room.Past, error) {
	ctx := c.Request().Context()
	if err := s.limits.drawings.take(s.address(c.Request())); err != nil {
		return views.Recap{}, room.Past{}, err
	}
	if err := s.enter(c, &s.limits.recaps); err != nil {
		return views.Recap{}, room.Past{}, err
	}
	defer s.limits.recaps.Leave()
	observation, past, err := s.Rooms.Recap(ctx, code, match)
	if err != nil {
		return views.Recap{}, past, err
	}
	tell := new(views.Renderer).Recap
	if past.Ending.Daily.Date.TodaySomewhere(s.Rooms.Now()) && !played(past) {
		tell = new(views.Renderer).RecapWithoutSpoilers
	}
	recap, err := tell(s.recapView(c, observation), past.Ending.At)
	if err == nil && then != nil {
		err = then(recap)
	}
	return recap, past, err
}

func (s *Server) recapView(c echo.Context, finished *room.Observation) views.View {
	return views.View{Room: finished, Language: s.language(c), Address: views.Address{Site: s.origin(c.Request()) + s.base}}
}

func pastGamePath(code string, match int) string {
	return "/r/" + code + "/games/" + strconv.Itoa(match)
}

// pastGame is for everyone in the room, and for the match's own players after they have left.
func (s *Server) pastGame(c echo.Context) error {
	who := caller(c)
	r, err := s.find(c, pathCode(c), who)
	if err != nil {
		return err
	}
	match, _ := strconv.Atoi(c.Param("match")) // There is no match 0.
	recap, past, err := s.recap(c, r.Code(), match, func(past room.Past) bool { return r.State().PlayedIn(past, who) }, nil)
	played := r.State().PlayedIn(past, who)
	if !played && !r.Has(who) {
		return room.ErrStranger
	}
	if err != nil {
		return err
	}
	path := pastGamePath(r.Code(), match)
	page := views.RecapPage{Page: s.page(c, recap.Title, path), Recap: recap, Code: r.Code()}
	if played {
		page.Sharing = views.NewSharing(page.Origin+s.base, s.base+path, match, room.Sharing{Link: past.Link, Withdrawn: r.State().Withdrawn()})
		page.Sharing.Share.Offered = page.Sharing.Share.Offered && r.Has(who)
	}
	page.Unlisted = true
	return s.render(c, http.StatusOK, "recap", page)
}

// changeLink takes the forms of a past game's page, and leads back to it.
func (s *Server) changeLink(c echo.Context) error {
	who, action := caller(c), c.Param("action")
	if action != "share" && action != "unshare" {
		return errNoPage
	}
	fields, err := readForm(c)
	if err != nil {
		return err
	}
	r, err := s.find(c, pathCode(c), who)
	if err != nil {
		return err
	}
	if err := s.submit(c, r, who, action, fields); err != nil {
		return err
	}
	return s.redirect(c, pastGamePath(r.Code(), views.Number(fields, "match"))+"#sharing")
}

func (s *Server) linked(c echo.Context, then func(views.Recap) error) (views.Recap, error) {
	code, match, err := s.Rooms.FindLink(c.Request().Context(), c.Param("link"))
	if err != nil {
		return views.Recap{}, err
	}
	recap, _, err := s.recap(c, code, match, func(room.Past) bool { return false }, then)
	return recap, err
}

// sharedGame is the same for everyone, and says nothing of the room.
func (s *Server) sharedGame(c echo.Context) error {
	recap, err := s.linked(c, nil)
	if err != nil {
		return err
	}
	page := views.RecapPage{Page: s.page(c, recap.Title, "/g/"+c.Param("link")), Recap: recap, Alone: s.Rooms.Game(recap.Game).Computer != nil}
	page.Unlisted, page.Summary, page.Picture = true, recap.Verdict, page.Path+"/preview.png"
	return s.render(c, http.StatusOK, "recap", page)
}

func (s *Server) sharedPreview(c echo.Context) error {
	var picture []byte
	_, err := s.linked(c, func(recap views.Recap) (err error) {
		picture, err = s.previews.Of(recap)
		return err
	})
	if err != nil {
		return err
	}
	return c.Blob(http.StatusOK, "image/png", picture)
}

// ownLink leads one of a shared game's players to where they can withdraw it, and tells nobody else where that is.
func (s *Server) ownLink(c echo.Context) error {
	ctx := c.Request().Context()
	code, match, err := s.Rooms.FindLink(ctx, c.Param("link"))
	if err != nil {
		return err
	}
	r, err := s.Rooms.GetFor(s.address(c.Request()), code)
	if err != nil {
		return err
	}
	games, err := r.PastGames(ctx, match+1, 1)
	switch {
	case err != nil:
		return err
	case len(games) == 0:
		return live.ErrNoRecap
	case !r.State().PlayedIn(games[0].Past, caller(c)):
		return room.ErrNotItsPlayer
	}
	return s.redirect(c, pastGamePath(code, match)+"#sharing")
}
