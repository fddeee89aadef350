package decrypt

import (
	"hushword/internal/game"
	rules "hushword/internal/game/decrypt"
	"hushword/views"
)

// reveal is a turn's code, set against both teams' answers.
type reveal struct {
	views.Container
	Index     int
	Team      views.Team // 0 while there is none to show
	Encryptor string
	List      views.GameWords
	Clues     [3]string
	Size      string // of the clues, on the television
	Digits    views.Part
}

// digits is the part of a reveal that holds nobody's words.
type digits struct {
	Code              rules.Code
	Intercept, Answer answer
}

// attempt is one team's row in a reveal.
type attempt struct {
	answer
	Own   bool
	Right [3]bool
}

// Attempts returns the answers in the order in which they were given.
func (d digits) Attempts() (attempts []attempt) {
	for i, a := range [...]answer{d.Intercept, d.Answer} {
		if a.Code.Complete() || a.TimeUp {
			attempts = append(attempts, attempt{a, i == 1, [3]bool{a.Code[0] == d.Code[0], a.Code[1] == d.Code[1], a.Code[2] == d.Code[2]}})
		}
	}
	return attempts
}

// presentReveal shows the last turn until there is something newer to look at.
func (p presenter) presentReveal() views.Part {
	var shown reveal
	if last := len(p.Past) - 1; p.revealing() {
		t, clues := p.turn(last), p.Past[last].Clues
		shown = reveal{Index: last, Team: t.Team, Encryptor: t.Encryptor, List: p.c.WordsIn(p.Language), Clues: clues}
		shown.Digits = views.Layout(p.c, "dc-reveal-digits", digits{p.Past[last].Code, t.Intercept, t.Answer})
		if p.c.TV() {
			shown.Size = views.TVSize(1.8, 12.4, 3.2, clues[:1], clues[1:2], clues[2:])
		}
	}
	return views.Region(p.c, "dc-reveal", shown)
}

// revealing reports whether the last turn's reveal is still shown. It stays until the next clues are out or,
// if they were sealed and so came out at once, until their first answer.
// A game's last reveal stays until keywords are named.
func (p presenter) revealing() bool {
	if p.Over() {
		return len(p.Past) > 0 && p.Outcome != game.Ended && p.NamedLast == 0
	}
	unanswered := !p.Now.Intercept.Complete() && !p.Now.TimeUp
	return len(p.Past) > 0 && (p.Phase == rules.PhaseClues || p.Now.WasSealed && unanswered)
}
