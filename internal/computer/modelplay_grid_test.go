package computer_test

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hushword/internal/game"
	"hushword/internal/game/grid"
	"hushword/internal/game/rivalagents"
	"hushword/internal/game/secretcodes"
)

// try makes a person's move, unless the rules or the computer refuse it.
func (tb *table) try(seat game.Seat, move game.Move) error {
	events, err := tb.Decide(game.Attempt{Seat: seat, Step: tb.Status().Step, Move: move}, game.Table{}, tb.rng)
	if err == nil {
		err = tb.player.Object(tb.Observe(seat, game.Table{}), tb.brief, move)
	}
	if err == nil {
		tb.Match = game.ApplyAll(tb.Match, events)
	}
	return err
}

// cards lists the words of the cards that a test picks.
func (tb *table) cards(pick func(card int) bool) string {
	var words []string
	for card, word := range tb.words {
		if pick(card) {
			words = append(words, word)
		}
	}
	return strings.Join(words, ", ")
}

// parseClue reads "clue ocean 2".
func parseClue(move string) (word string, number int, err error) {
	fields := strings.Fields(move)
	if len(fields) != 3 || fields[0] != "clue" {
		return "", 0, errors.New("write: clue WORD NUMBER")
	}
	number, err = strconv.Atoi(fields[2])
	return fields[1], number, err
}

// parseGuesses reads "guess Whale, Ice cream".
func (tb *table) parseGuesses(move string, open func(card int) bool) (cards []int, err error) {
	list, ok := strings.CutPrefix(move, "guess ")
	if !ok {
		return nil, errors.New("write: guess WORD, WORD")
	}
	for word := range strings.SplitSeq(list, ",") {
		card := slices.IndexFunc(tb.words, func(w string) bool { return strings.EqualFold(w, strings.TrimSpace(word)) })
		if card < 0 || !open(card) || slices.Contains(cards, card) {
			return nil, fmt.Errorf("%q is no open card", word)
		}
		cards = append(cards, card)
	}
	return cards, nil
}

// codesTable is a game of Secret Codes in which the model is p0, and the computer p1.
type codesTable struct{ *table }

func (tb codesTable) seen() *secretcodes.Observation {
	return tb.Observe("p0", game.Table{}).(*secretcodes.Observation)
}

func playSecretCodes(t testing.TB, seed int, model *script) counts {
	tb := codesTable{dealOnly(t, secretcodes.Game, seed, "en")}
	if seed%2 == 0 {
		tb.must(t, "p0", secretcodes.Invite{}, 1)
	}
	tb.brief.Computers = []game.Seat{"p1"}
	for o := tb.seen(); !o.Over(); o = tb.seen() {
		switch {
		case o.May.GiveClue:
			if !model.answer(tb.askForClue(o), tb.giveClue) {
				return nil
			}
		case o.May.Guess:
			if !model.answer(tb.askForGuesses(o), tb.guess) {
				return nil
			}
		default:
			tb.step(t)
		}
	}
	return countSecretCodes(tb.seen())
}

func (tb codesTable) history(o *secretcodes.Observation, giver game.Side) string {
	var turns []string
	for _, turn := range o.Turns {
		if turn.Giver == giver {
			told := fmt.Sprintf("%s %d:", turn.Word, turn.Number)
			for _, g := range turn.Guesses {
				told += " " + tb.words[g.Card] + map[secretcodes.Role]string{secretcodes.Bystander: "(miss)"}[g.Role]
			}
			turns = append(turns, told)
		}
	}
	return strings.Join(turns, " | ")
}

func (tb codesTable) askForClue(o *secretcodes.Observation) string {
	with := func(role secretcodes.Role) string {
		return tb.cards(func(card int) bool { return !o.Cards[card].Closed(2) && o.Cards[card].Keys[0] == role })
	}
	return fmt.Sprintf("GIVE A CLUE (%d tokens, %d of 15 found)\nagents: %s\nassassins: %s\nbystanders: %s\nyour clues: %s",
		o.Tokens, o.Found, with(secretcodes.Agent), with(secretcodes.Assassin), with(secretcodes.Bystander), tb.history(o, 1))
}

func (tb codesTable) askForGuesses(o *secretcodes.Observation) string {
	task := "GUESS the last clue"
	if o.Phase == secretcodes.PhaseHunt {
		task = "SUDDEN DEATH: guess" + map[bool]string{true: " or pass"}[o.May.HandOver]
	}
	return fmt.Sprintf("%s (%d tokens, %d of 15 found)\nopen: %s\nits clues: %s",
		task, o.Tokens, o.Found, tb.cards(func(card int) bool { return !o.Cards[card].Closed(1) }), tb.history(o, 2))
}

func (tb codesTable) giveClue(move string) error {
	word, number, err := parseClue(move)
	if err != nil {
		return err
	}
	return tb.try("p0", secretcodes.GiveClue{Word: word, Number: number})
}

// guess makes the guesses in order while the turn lasts, and then stops or hands the hunt over.
func (tb codesTable) guess(move string) error {
	if move == "pass" {
		return tb.try("p0", secretcodes.HandOver{})
	}
	before := tb.seen()
	cards, err := tb.parseGuesses(move, func(card int) bool { return !before.Cards[card].Closed(1) })
	if err != nil {
		return err
	}
	for _, card := range cards {
		if err := tb.try("p0", secretcodes.Guess{Card: card}); err != nil {
			return err
		}
		if o := tb.seen(); !o.May.Guess || o.Phase != before.Phase {
			return nil
		}
	}
	if o := tb.seen(); o.May.Stop {
		return tb.try("p0", secretcodes.Stop{})
	} else if o.May.HandOver {
		return tb.try("p0", secretcodes.HandOver{})
	}
	return nil
}

func countSecretCodes(o *secretcodes.Observation) counts {
	c := counts{"tokens used": o.Dealt - o.Tokens, "agents found": o.Found}
	c.note("won", o.Outcome == game.Won)
	var clued grid.Set
	for i, turn := range o.Turns {
		c.note("reached sudden death", turn.Giver == 0)
		if turn.Giver == 2 {
			clued |= o.Meant[i]
		}
		for _, g := range turn.Guesses {
			who := map[game.Side]string{1: "computer", 2: "model"}[g.Key] + map[game.Side]string{0: " in sudden death"}[turn.Giver]
			c[fmt.Sprintf("guesses by the %s: %s", who, g.Role)]++
		}
	}
	for i, card := range o.Cards {
		ranOut := o.Turns[len(o.Turns)-1].Giver == 0
		c.note("agents that the computer never clued, when the tokens ran out", ranOut && card.Keys[1] == secretcodes.Agent && !card.Found && !clued.Has(i))
	}
	return c
}

// rivalTurn returns a game of Rival Agents at one of its first three clues, and the view of whoever gives it.
func rivalTurn(t testing.TB, seed int) (*table, *rivalagents.Observation) {
	tb := deal(t, rivalagents.Game, seed, "en")
	tb.brief.Strength = game.Sharp
	for {
		_, seen := tb.due(t)
		if o := seen.(*rivalagents.Observation); o.May.GiveClue && len(o.Turns) == seed%3 {
			return tb, o
		}
		// Other words stand in for the earlier clues, so that the position does not depend on the computer.
		tb.playPlainly(t, seen.(*rivalagents.Observation))
	}
}

// playPlainly gives a clue that means nothing, finds two agents and stops.
func (tb *table) playPlainly(t testing.TB, giver *rivalagents.Observation) {
	tb.must(t, giver.Seat, rivalagents.GiveClue{Word: "xq", Number: 2}, giver.Step)
	guesser, found := giver.Teams[giver.Side-1].Guessers[0], 0
	for card, c := range giver.Cards {
		if c.Key == rivalagents.AgentOf(giver.Side) && c.Shown == "" && found < 2 {
			tb.must(t, guesser, rivalagents.Guess{Card: card}, tb.Status().Step)
			found++
		}
	}
	tb.must(t, guesser, rivalagents.Stop{}, tb.Status().Step)
}

// countRival counts the guesses of the turn that a giver saw begin.
func (tb *table) countRival(giver *rivalagents.Observation) counts {
	turn := tb.Observe(giver.Seat, game.Table{}).(*rivalagents.Observation).Turns[len(giver.Turns)]
	c := counts{"words clued": turn.Number}
	for _, g := range turn.Guesses {
		role := giver.Cards[g.Card].Key
		c.note("agents", role == rivalagents.AgentOf(giver.Side))
		c.note("opponents", role == rivalagents.AgentOf(giver.Side.Other()))
		c.note("bystanders", role == rivalagents.Bystander)
		c.note("assassins", role == rivalagents.Assassin)
	}
	c.note("turns with all found", c["agents"] >= turn.Number)
	return c
}

func readRival(t testing.TB, seed int, model *script) counts {
	tb, giver := rivalTurn(t, seed)
	_, move := tb.step(t)
	clue, open := move.(rivalagents.GiveClue), func(card int) bool { return giver.Cards[card].Shown == "" }
	if !model.answer(fmt.Sprintf("GUESS %s %d\nopen: %s", clue.Word, clue.Number, tb.cards(open)), func(move string) error {
		cards, err := tb.parseGuesses(move, open)
		for _, card := range cards {
			if tb.try(giver.Teams[giver.Side-1].Guessers[0], rivalagents.Guess{Card: card}) != nil {
				break // The turn is over.
			}
		}
		return err
	}) {
		return nil
	}
	return tb.countRival(giver)
}

func giveRival(t testing.TB, seed int, model *script) counts {
	tb, giver := rivalTurn(t, 1000+seed) // The model has not seen these boards as a guesser.
	with := func(role rivalagents.Role) string {
		return tb.cards(func(card int) bool { return giver.Cards[card].Shown == "" && giver.Cards[card].Key == role })
	}
	question := fmt.Sprintf("GIVE A CLUE\nagents: %s\nassassin: %s\nopponents: %s\nbystanders: %s",
		with(rivalagents.AgentOf(giver.Side)), with(rivalagents.Assassin), with(rivalagents.AgentOf(giver.Side.Other())), with(rivalagents.Bystander))
	if !model.answer(question, func(move string) error {
		word, number, err := parseClue(move)
		if err != nil {
			return err
		}
		return tb.try(giver.Seat, rivalagents.GiveClue{Word: word, Number: number})
	}) {
		return nil
	}
	for tb.Status().Phase == rivalagents.PhaseGuess {
		tb.step(t)
	}
	return tb.countRival(giver)
}
