package gametest

import (
	"math/rand/v2"
	"net/url"
	"slices"
	"strconv"

	"hushword/internal/game"
	"hushword/internal/game/decrypt"
	"hushword/internal/game/secretcodes"
)

// Offers returns every form on a board.
func Offers(board any) (offers []*game.Offer) {
	switch b := board.(type) {
	case *secretcodes.Board:
		offers = append(offers, b.Picks.Clue, b.Picks.Guess, b.Picks.Stop, b.Picks.Handover)
	case *decrypt.Board:
		offers = append(offers, b.Act.Clues, b.Act.Answer, b.Act.Pick, b.Act.Pass)
		if b.Act.Answer != nil { // Picking a digit of the answer posts a draft.
			draft := *b.Act.Answer
			draft.Action = "draft"
			offers = append(offers, &draft)
		}
		if b.Huddle != nil {
			offers = append(offers, b.Huddle.Talk.Say, b.Huddle.Talk.Note)
		}
	}
	return slices.DeleteFunc(offers, func(o *game.Offer) bool { return o == nil })
}

// Talk reports whether an action belongs to a team's huddle.
func Talk(action string) bool { return action == "draft" || action == "chat" || action == "note" }

// Advances reports whether an action brings the end of the game nearer.
func Advances(action string) bool { return !Talk(action) && action != "handover" && action != "pass" }

// Player fills in forms at random. Chance alone would end every game within a
// few turns, so with probability Skill it reads the answer off another's board.
type Player struct {
	*rand.Rand
	Skill float64
	// Dawdle is how often it spends a turn on a bystander, which leads to sudden death.
	Dawdle float64
}

// Fill returns legal fields for a form on the board own. The table is everyone's boards.
func (p Player) Fill(action string, own any, table []any) url.Values {
	switch action {
	case "clue":
		return url.Values{"word": {p.word()}, "number": {strconv.Itoa(p.IntN(10))}}
	case "guess":
		board, _ := own.(*secretcodes.Board)
		return url.Values{"card": {strconv.Itoa(p.card(board, table))}}
	case "clues":
		return url.Values{"clue1": {p.word()}, "clue2": {p.word() + " " + p.word()}, "clue3": {p.word()}}
	case "answer", "draft":
		board, _ := own.(*decrypt.Board)
		code := p.code(board, table)
		fields := url.Values{"digit1": {code[:1]}, "digit2": {code[1:2]}, "digit3": {code[2:]}}
		if action == "draft" && p.IntN(2) == 0 {
			fields.Del("digit" + strconv.Itoa(1+p.IntN(3)))
		}
		return fields
	case "chat":
		return url.Values{"text": {p.word()}}
	case "note":
		return url.Values{"column": {strconv.Itoa(1 + p.IntN(4))}, "note": {p.word()}}
	}
	return url.Values{}
}

func (p Player) word() string { return "hint" + strconv.FormatUint(p.Uint64(), 36) }

func (p Player) card(own *secretcodes.Board, table []any) int {
	open := slices.DeleteFunc(p.Perm(len(own.Cards)), func(card int) bool { return own.Picks.Closed[card] == 'x' })
	if p.Float64() >= p.Skill {
		return open[0]
	}
	wanted := secretcodes.Agent
	if !own.Picks.Hunt && p.Float64() < p.Dawdle {
		wanted = secretcodes.Bystander
	}
	for _, board := range table {
		if partner, ok := board.(*secretcodes.Board); ok && partner != own {
			if i := slices.IndexFunc(open, func(card int) bool { return partner.Cards[card].Key == wanted }); i >= 0 {
				return open[i]
			}
		}
	}
	return open[0]
}

func (p Player) code(own *decrypt.Board, table []any) string {
	skill := p.Skill
	if own != nil && own.Act.Listening {
		skill /= 8
	}
	if p.Float64() < skill {
		for _, board := range table {
			if encryptor, ok := board.(*decrypt.Board); ok && encryptor.Act.Code != "" {
				return encryptor.Act.Code
			}
		}
	}
	digits := p.Perm(4)
	return decrypt.Code{digits[0] + 1, digits[1] + 1, digits[2] + 1}.String()
}
