package gametest

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"hushword/internal/game/rivalagents"

	"hushword/internal/game"
	"hushword/internal/game/decrypt"
	"hushword/internal/game/grid"
	"hushword/internal/game/secretcodes"
)

// Offer is a move that is open to a seat, by its usual name, and the step to attempt it at.
type Offer struct {
	Name  string
	Step  int
	Early bool // it is for a turn that has not begun, or one that does not wait for it
}

// Offers returns the moves that an observation leaves open to its viewer.
func Offers(o game.Observation) (offers []Offer) {
	offer := func(may bool, name string, step int) {
		if may {
			offers = append(offers, Offer{Name: name, Step: step})
		}
	}
	if o, _ := o.(*rivalagents.Observation); o != nil {
		return rivalOffers(o)
	}
	if o, _ := o.(*secretcodes.Observation); o != nil {
		offer(o.May.GiveClue, "clue", o.Step)
		offer(o.May.Guess, "guess", o.Step)
		offer(o.May.Invite, "invite", o.Step)
		offer(o.May.Stop, "stop", o.Step)
		offer(o.May.HandOver, "handover", o.Step)
		offer(o.May.Pencil, "pencil", o.Step)
		offer(o.May.Point, "point", o.Step)
		offer(o.May.Prepare, "prepare", o.Step)
	}
	if o, _ := o.(*decrypt.Observation); o != nil {
		if o.May.GiveClues {
			offers = append(offers, Offer{"clues", o.Writing.Step, o.Seat == o.Ahead.Encryptor})
		}
		offer(o.May.Unseal, "unseal", o.Writing.Step)
		offer(o.May.Answer, "answer", o.Step)
		offer(o.May.Pass, "pass", o.Writing.Step)
		offer(o.May.Name, "name", o.Step)
		offer(o.May.Draft, "draft", o.Step)
		suggested := slices.ContainsFunc(o.Huddle.Suggestions, func(s decrypt.Suggested) bool { return s.Seat == o.Seat })
		offer(o.May.Answer && !suggested, "suggest", o.Step)
		offer(o.May.Note, "note", o.Step)
	}
	return offers
}

// Talk reports whether a move decides nothing. All are private to one side, but for pointing in Rival Agents.
func Talk(name string) bool {
	return slices.Contains([]string{"draft", "suggest", "Chat", "note", "pencil", "point", "prepare"}, name)
}

// Advances reports whether the game is waiting for such a move.
func (o Offer) Advances() bool {
	return !o.Early && !Talk(o.Name) && !slices.Contains([]string{"handover", "pass", "unseal", "name"}, o.Name)
}

// Words returns n different words that no random clue can collide with.
func Words(n int) []string {
	words := make([]string, n)
	for i := range words {
		words[i] = "Word" + strconv.Itoa(i)
	}
	return words
}

// Player moves at random. Chance alone would end every game within a few turns,
// so with probability Skill it reads the answer off another's observation.
type Player struct {
	*rand.Rand
	Skill float64
	// Dawdle is how often it spends a turn on a bystander, which leads to sudden death.
	Dawdle float64
}

// Move returns a move of that name, which is legal if own offers it. The table
// is everyone's observations. Own may be nil, or of another game.
func (p Player) Move(name string, own game.Observation, table []game.Observation) game.Move {
	if own, _ := own.(*rivalagents.Observation); own != nil {
		return p.rivalMove(name, own, table)
	}
	switch name {
	case "point":
		return p.point(own)
	case "clue":
		return secretcodes.GiveClue{Word: p.word(), Number: p.IntN(grid.MaxNumber + 1), Meant: p.meant(own)}
	case "prepare":
		return secretcodes.Prepare{Word: p.word(), Number: p.IntN(grid.MaxNumber + 1), Meant: p.meant(own)}
	case "pencil":
		return secretcodes.Pencil{Card: p.IntN(grid.Cards), On: p.IntN(3) > 0}
	case "name":
		return decrypt.Name{Guesses: [decrypt.Keywords]string{p.word(), "", "Word" + strconv.Itoa(p.IntN(8))}}
	case "unseal":
		return decrypt.Unseal{}
	case "guess":
		return secretcodes.Guess{Card: p.card(own, table)}
	case "invite":
		return secretcodes.Invite{}
	case "stop":
		return secretcodes.Stop{}
	case "handover":
		return secretcodes.HandOver{}
	case "clues":
		return decrypt.GiveClues{Clues: [3]string{p.word(), p.word() + " " + p.word(), p.word()}}
	case "answer":
		return decrypt.Answer{Code: p.code(own, table)}
	case "suggest":
		return decrypt.Suggest{Code: p.code(own, table)}
	case "pass":
		return decrypt.Pass{}
	case "draft":
		picks := p.code(own, table)
		if p.IntN(2) == 0 {
			picks[p.IntN(len(picks))] = 0
		}
		return decrypt.Draft{Picks: picks}
	case "note":
		return decrypt.Note{Column: 1 + p.IntN(decrypt.Keywords), Text: p.word()}
	}
	return nil
}

func (p Player) word() string { return "hint" + strconv.FormatUint(p.Uint64(), 36) }

func (p Player) point(observation game.Observation) grid.Point {
	card := p.card(observation, nil)
	own, _ := observation.(*secretcodes.Observation)
	return grid.Point{Card: card, On: own == nil || !own.Pointers.By(own.Seat).Has(card)}
}

func (p Player) meant(observation game.Observation) (meant grid.Set) {
	if own, _ := observation.(*secretcodes.Observation); own != nil && own.Side != 0 {
		for i, card := range own.Cards {
			if card.Keys[own.Side-1] == secretcodes.Agent && !card.Found && p.IntN(4) == 0 {
				meant |= 1 << i
			}
		}
	}
	return meant
}

func (p Player) card(observation game.Observation, table []game.Observation) int {
	own, _ := observation.(*secretcodes.Observation)
	if own == nil || own.Side == 0 {
		return p.IntN(grid.Cards)
	}
	open := slices.DeleteFunc(p.Perm(grid.Cards), func(card int) bool { return own.Cards[card].Closed(own.Side) })
	if p.Float64() >= p.Skill {
		return open[0]
	}
	wanted, key := secretcodes.Agent, own.Side.Other()
	if own.Phase != secretcodes.PhaseHunt && p.Float64() < p.Dawdle {
		wanted = secretcodes.Bystander
	}
	for _, other := range table {
		if partner, _ := other.(*secretcodes.Observation); partner != nil && partner.Side == key {
			return open[max(0, slices.IndexFunc(open, func(card int) bool { return partner.Cards[card].Keys[key-1] == wanted }))]
		}
	}
	return open[0]
}

func (p Player) code(observation game.Observation, table []game.Observation) decrypt.Code {
	skill := p.Skill
	if own, _ := observation.(*decrypt.Observation); own != nil && own.Side != own.Now.Team {
		skill /= 8
	}
	if p.Float64() < skill {
		for _, other := range table {
			if encryptor, _ := other.(*decrypt.Observation); encryptor != nil && encryptor.Now.Code.Complete() {
				return encryptor.Now.Code
			}
		}
	}
	digits := p.Perm(decrypt.Keywords)
	return decrypt.Code{digits[0] + 1, digits[1] + 1, digits[2] + 1}
}
