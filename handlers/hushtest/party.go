package hushtest

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
)

// Names are the sample players, in order of arrival. They are birds, not people.
var Names = []string{"Robin", "Wren", "Jay", "Lark", "Finch", "Heron", "Kite", "Swift", "Raven", "Dove", "Crane", "Teal", "Rook", "Ibis"}

// nameOf names the player who arrives at this place. Once the Names are used up, they come again with a number.
func nameOf(place int) string {
	if place < len(Names) {
		return Names[place]
	}
	return Names[place%len(Names)] + " " + strconv.Itoa(1+place/len(Names))
}

// Party is the phones in one room. The first is the host, and they alternate between the sides.
type Party []*Phone

// Gather returns n phones in the lobby of a new room.
func Gather(t testing.TB, site, game string, n int) Party {
	t.Helper()
	party := Party{NewPhone(t, site, Names[0]).Create(game)}
	for i := range n - 1 {
		party = append(party, NewPhone(t, site, nameOf(i+1)).Join(party[0].Code))
	}
	return party
}

// Lobby returns n phones in the lobby of a new room.
func (s *Site) Lobby(game string, n int) Party { return Gather(s.t, s.URL, game, n) }

// Game returns n phones in a game that has just been dealt.
func (s *Site) Game(game string, n int) Party {
	party := s.Lobby(game, n)
	party[0].Do("start")
	return party
}

// Who returns the first phone that has a form, or nil.
func (p Party) Who(action string) *Phone {
	if i := slices.IndexFunc(p, func(phone *Phone) bool { return phone.Can(action) }); i >= 0 {
		return p[i]
	}
	return nil
}

// Without returns the party less some phones.
func (p Party) Without(gone ...*Phone) Party {
	return slices.DeleteFunc(slices.Clone(p), func(phone *Phone) bool { return slices.Contains(gone, phone) })
}

// Cards returns the cards not yet found that have this role on the page's own key.
func (p *Page) Cards(role string) []string {
	return p.Find(`[data-card][data-key="` + role + `"]:not([data-found])`).Map(func(_ int, s *goquery.Selection) string {
		return s.AttrOr("data-card", "")
	})
}

// Team returns the viewer's team in Decrypt, "1" or "2", or nothing.
func (p *Page) Team() string {
	return strings.TrimPrefix(p.Find(".clue-sheet.ours").AttrOr("id", ""), "sheet")
}

// Digits returns the fields of an answer such as "314".
func Digits(code string) []string {
	return []string{"digit1", code[:1], "digit2", code[1:2], "digit3", code[2:]}
}

// Wrong returns an answer that is not this code.
func Wrong(code string) string { return code[1:] + code[:1] }

// Code returns the code on the Encryptor's page.
func (p Party) Code() string {
	for _, phone := range p {
		if codes := phone.View().Values("data-code"); len(codes) > 0 {
			return codes[0]
		}
	}
	return ""
}

// Move is a form and what to fill it with.
type Move struct {
	Phone  *Phone
	Form   *Form
	Fields []string
}

// NextMove reads the phones' views, given in the same order, and returns a flawless
// move: agents are found, codes are decoded and never intercepted. So Secret Codes is won,
// Rival Agents by the team that starts, and Decrypt lasts eight rounds. It returns false if nobody can move.
func (p Party) NextMove(views []*Page) (Move, bool) {
	code := ""
	for _, view := range views {
		if view.Team() == view.State("turn") {
			code += view.Find("[data-code]").AttrOr("data-code", "")
		}
	}
	for i, view := range views {
		for _, action := range []string{"clue", "guess", "clues", "answer"} {
			form := view.Form(action)
			if form == nil {
				continue
			}
			move, step := Move{Phone: p[i], Form: form}, form.Hidden.Get("step")
			switch {
			case action == "clue":
				move.Fields = []string{"word", "hint" + step, "number", "2"}
			case action == "guess":
				move.Fields = []string{"card", agentFor(views, i)}
			case action == "clues":
				for n := range 3 {
					move.Fields = append(move.Fields, "clue"+strconv.Itoa(n+1), "hint"+step+"x"+strconv.Itoa(n))
				}
			case view.State("phase") == "intercept":
				move.Fields = Digits(Wrong(code))
			default:
				move.Fields = Digits(code)
			}
			return move, true
		}
	}
	return Move{}, false
}

// agentFor returns a card that is an agent for one of the viewers, as the key on another's page has it.
func agentFor(views []*Page, guesser int) string {
	if views[guesser].State("game") != "rival-agents" {
		return views[1-guesser].Cards("agent")[0]
	}
	role := "team" + views[guesser].State("team")
	giver := slices.IndexFunc(views, func(view *Page) bool { return len(view.Cards(role)) > 0 })
	return views[giver].Cards(role)[0]
}

// Views fetches every phone's view.
func (p Party) Views() []*Page {
	views := make([]*Page, len(p))
	for i, phone := range p {
		views[i] = phone.View()
	}
	return views
}

// Step makes the next flawless move, and reports whether there was one.
func (p Party) Step() bool {
	move, ok := p.NextMove(p.Views())
	if ok {
		move.Phone.accepted(move.Form.Action, move.Phone.Post(move.Form, move.Fields...))
	}
	return ok
}

// Steps makes n flawless moves.
func (p Party) Steps(n int) {
	for range n {
		if !p.Step() {
			p[0].t.Fatal("nobody can move")
		}
	}
}

// Finish plays flawlessly until nobody can move.
func (p Party) Finish() {
	for moved := true; moved; {
		moved = p.Step()
	}
}

// WordList returns n words, one a line, that nothing else on a page resembles.
func WordList(stem string, n int) string {
	var lines strings.Builder
	for i := range n {
		fmt.Fprintf(&lines, "%s%05dx\n", stem, i)
	}
	return lines.String()
}
