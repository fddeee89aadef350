package views

import (
	"html/template"
	"slices"
	"time"

	"hushword/internal/game"
	"hushword/internal/room"
)

// Recap is a finished game, told from its public facts.
type Recap struct {
	Game           string
	Title, Verdict Message
	Ended          time.Time
	HTML           template.HTML

	tiles []string
}

// RecapPage is a recap, in its room or under a shared link.
type RecapPage struct {
	Page
	Recap   Recap
	Code    string // empty under a shared link
	Sharing Sharing
	Alone   bool // a computer plays this game
}

// recapLayout is the outermost layout of a recap.
type recapLayout struct {
	Container
	Says                           Message
	Cast                           [2]Part
	Verdict, Honours, Finale, Main Part
}

// Recap renders a game that ended at this time.
func (v View) Recap(ended time.Time) (Recap, error) {
	c, id := newCanvas(v, Screen{}), v.Room.Game.ID
	defer c.release()
	board := c.presentBoard()
	html, err := c.recapHTML(recapLayout{Says: board.Prompt, Honours: Region(c, "honours", board.Honours), Finale: board.Finale, Main: board.Main})
	return Recap{id, Message{ID: "recap.title", Game: id}, board.Prompt, ended, html, board.Tiles}, err
}

// recapHTML adds the verdict and the players, which every recap has.
func (c *Canvas) recapHTML(layout recapLayout) (template.HTML, error) {
	layout.Verdict, layout.Cast = Region(c, "verdict", c.verdict()), [2]Part{c.Cast(1), c.Cast(2)}
	return c.html(Layout(c, "recap-view", layout))
}

// PastGames lists a room's finished games.
type PastGames struct {
	Page
	Code   string
	Games  []PastGame
	Before int // where the next page begins, if there is one
}

// PastGame is one row of that list.
type PastGame struct {
	Match   int
	Game    string
	Ended   time.Time
	Sides   []pastSide
	Verdict verdict
	Shared  bool
}

// pastSide is one team of a past game, or all the players of a game that has no teams.
type pastSide struct {
	Team  Team // 0 without teams
	Names []string
	Won   bool
}

// PastGame describes a finished match of the game with this id.
func (v *Views) PastGame(id string, past room.Past) PastGame {
	ending, people := past.Ending, past.Ending.People()
	row := PastGame{
		Match: past.Match, Game: id, Ended: ending.At, Shared: past.Link != "",
		Verdict: outcome(game.Status{Outcome: ending.Outcome, Winner: ending.Winner, LostOn: ending.LostOn}, ending.TeamNames),
	}
	seats := map[game.Side][]game.Seat{}
	for _, p := range people {
		seats[p.Side] = append(seats[p.Side], p.Seat)
	}
	if g := v.Game(id); g == nil || !g.Rules.Compete {
		row.Sides = []pastSide{{Names: people.Names(slices.Concat(seats[1], seats[2]))}}
		return row
	}
	for _, team := range game.Sides {
		row.Sides = append(row.Sides, pastSide{Team: Team{team, ending.TeamNames}, Names: people.Names(seats[team]), Won: team == ending.Winner})
	}
	return row
}

// Sharing is a player's way to share a finished game, or its link and the way to withdraw it.
type Sharing struct {
	Site, Link     string
	Share, Unshare Form
	Plain          bool // the forms are not on a room's page, so the script leaves them alone
}

// Path is where the link leads, without the base.
func (s Sharing) Path() string { return "/g/" + s.Link }

// NewSharing returns the forms for a past game's own page, which is at this path.
func NewSharing(site, path string, match int, state room.Sharing) Sharing {
	form := func(offered bool, action string) Form {
		return Form{Offered: offered, Room: path, Action: action, Name: action, Match: match, Step: state.Withdrawn}
	}
	return Sharing{site, state.Link, form(state.Link == "", "share"), form(state.Link != "", "unshare"), true}
}

func (c *Canvas) sharing() Sharing {
	may, state := c.room.May, c.room.Sharing
	return Sharing{Site: c.view.Site, Link: state.Link, Share: c.Form(may.To(room.Share{}), "share", state.Withdrawn, 0), Unshare: c.roomForm(may.To(room.Unshare{}), "unshare")}
}
