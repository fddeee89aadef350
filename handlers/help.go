package handlers

import (
	"net/http"
	"regexp"

	"hushword/internal/game"
	"hushword/internal/room"
	"hushword/views"
)

// helpRoutes serve what every page offers: a game's rules, and the choice of language.
type helpRoutes struct{}

func (helpRoutes) register(r router) {
	r.get("/how/:game", showRules)
	r.postOrHome("/language", setLanguage)
}

func showRules(c *request) error {
	id := c.Param("game")
	g := c.site.views.Game(id)
	if g == nil {
		return errNoPage
	}
	rules := views.Rules{Page: c.page(views.Message{ID: "how.title", Game: id}, "/how/"+id), Game: id}
	if g.Rules.Computer != nil {
		c.identify() // The page has the form that starts a lesson.
		rules.Learn = views.Learn{Game: id}
	}
	if code := c.QueryParam("room"); room.WellFormed(code) {
		rules.Back, rules.Path = code, rules.Path+"?room="+code
		rules.Learn.From = code
	}
	return c.render(http.StatusOK, "rules", rules)
}

// ownPath matches the paths of our pages, and nothing that could lead to another site.
var ownPath = regexp.MustCompile(`^(/[\w-]+)+(\?room=[A-Z]+)?$`)

func setLanguage(c *request) error {
	fields, err := c.readForm()
	if err != nil {
		return err
	}
	language := c.site.views.Language(fields.Get("locale"))
	if language == nil {
		return game.ErrNoSuchOption
	}
	c.setCookie(languageCookie, language.ID)
	// A failed write has been logged, and must not keep the pages in a language that the player cannot read.
	_ = c.site.notifier.SetLanguage(c.ctx(), c.caller, language.ID)
	if back := fields.Get("back"); ownPath.MatchString(back) {
		return c.redirect(back)
	}
	return c.redirect("/")
}
