package decrypt

import (
	"hushword/internal/game"
	rules "hushword/internal/game/decrypt"
	"hushword/views"
)

// sheet is the layout of one team's clues, filed under the numbers that they turned out to mean.
type sheet struct {
	views.Container
	Team      views.Team
	Whose     string // "ours", "theirs", or nothing for a spectator
	List      views.GameWords
	Answering views.Part
	Columns   [rules.Keywords]column
}

type column struct {
	ID      int // the team, then the digit
	Digit   int
	Heading views.Part
	Clues   [rules.MaxTurns / 2]views.Part
}

// score is the layout of a team's mat.
type score struct {
	views.Container
	Team                                   views.Team
	Whose                                  string
	Interceptions, Miscommunications, Next views.Part
}

// tokens is how many of one kind a team has.
type tokens struct {
	Side game.Side
	N    int
}

// nextEncryptor says who writes a team's next clues.
type nextEncryptor struct {
	Side game.Side
	Says views.Message
}

type heading struct {
	views.Container
	ID, Digit int
	Own       bool
	List      views.GameWords
	Keyword   string     // if the viewer may know it
	Note      string     // the viewer's team's guess at it
	Edit      views.Form // of the note
	Fields    views.Part // of that form
}

type noteFields struct {
	Form  views.Form
	Digit int
}

// filedClue is one line of a column. Each is a region, so that a reveal pushes three clues and not three columns.
type filedClue struct {
	ID, Round int
	Clue      string // empty until one is filed here
}

// pile is the revealed clues for one keyword.
type pile struct {
	clues  [rules.MaxTurns / 2]string
	rounds [rules.MaxTurns / 2]int
	count  int
}

func (p *pile) all() []string { return p.clues[:p.count] }

func (p presenter) filed(team game.Side) (piles [rules.Keywords]pile) {
	for i := range p.Past {
		if t := &p.Past[i]; t.Team == team {
			for position, digit := range t.Code {
				pile := &piles[digit-1]
				pile.clues[pile.count], pile.rounds[pile.count] = t.Clues[position], i/len(game.Sides)+1
				pile.count++
			}
		}
	}
	return piles
}

func (p presenter) whose(team game.Side) string {
	switch p.Side {
	case 0:
		return ""
	case team:
		return "ours"
	}
	return "theirs"
}

func (p presenter) presentSheet(team game.Side) views.Part {
	layout := sheet{Team: p.c.Team(team), Whose: p.whose(team), List: p.c.WordsIn(p.Language)}
	for i, pile := range p.filed(team) {
		head, column := p.heading(team, i+1), &layout.Columns[i]
		column.ID, column.Digit = head.ID, head.Digit
		column.Heading = views.Region(p.c, "dc-heading", head)
		for position, clue := range pile.clues {
			if clue != "" || !p.Over() {
				column.Clues[position] = views.Region(p.c, "dc-filed", filedClue{head.ID*10 + position, pile.rounds[position], clue})
			}
		}
	}
	layout.Answering = p.presentAnswering(team)
	return views.Layout(p.c, "dc-sheet", layout)
}

func (p presenter) presentScore(side game.Side) views.Part {
	team, next := &p.Teams[side-1], nextEncryptor{Side: side}
	switch name := p.c.Credit(p.c.Actor(team.Next)); {
	case name == "":
	case team.Next != p.Ahead.Encryptor:
		next.Says = views.Message{ID: "dc.next", Name: name}
	case p.Ahead.Sealed:
		next.Says = views.Message{ID: "dc.next.sealed", Name: p.c.Credit(p.Ahead.Writer)}
	default:
		next.Says = views.Message{ID: "dc.next.writing", Name: name}
	}
	return views.Layout(p.c, "dc-score", score{
		Team: p.c.Team(side), Whose: p.whose(side), Next: views.Region(p.c, "dc-next", next),
		Interceptions:     views.Region(p.c, "dc-interceptions", tokens{side, team.Interceptions}),
		Miscommunications: views.Region(p.c, "dc-miscommunications", tokens{side, team.Miscommunications}),
	})
}

func (p presenter) heading(team game.Side, digit int) heading {
	head := heading{ID: int(team)*10 + digit, Digit: digit, Own: team == p.Side, Keyword: p.Teams[team-1].Keywords[digit-1]}
	head.List = p.c.WordsIn(p.Language)
	if p.whose(team) != "theirs" {
		return head
	}
	head.Note, head.Edit = p.Huddle.Notes[digit-1], p.c.Form(p.May.Note, "note", 0, digit, "note")
	if refused := head.Edit.Problem; refused != nil && max(1, min(rules.Keywords, views.Number(refused.Typed, "column"))) != digit {
		head.Edit.Problem = nil
	}
	if head.Edit.Offered {
		head.Fields = views.Layout(p.c, "dc-note-fields", noteFields{head.Edit.Prefilled("note", head.Note).Inside(), digit})
	}
	return head
}
