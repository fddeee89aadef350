package computer_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hushword/internal/game"
	"hushword/internal/game/decrypt"
	"hushword/internal/game/grid"
	"hushword/internal/game/secretcodes"
)

const board = `Dog Cat Apple Banana Piano Guitar Snow Ice Rocket Moon Castle King Doctor Hospital Ocean Whale Train Ticket Book Pen
	Bread Butter Shoe Sock Clock`

// partner deals that board. The computer holds the second key, on which the words named are agents or assassins, and the person's has the same.
func partner(agents, assassins string) *table {
	dealt := secretcodes.Dealt{Seats: [2]game.Seat{"person", "computer"}, Words: [25]string(strings.Fields(board)), Tokens: 9}
	for card, word := range dealt.Words {
		role := secretcodes.Bystander
		if slices.Contains(strings.Fields(agents), word) {
			role = secretcodes.Agent
		} else if slices.Contains(strings.Fields(assassins), word) {
			role = secretcodes.Assassin
		}
		dealt.Keys[0][card], dealt.Keys[1][card] = role, role
	}
	return partnerAt(dealt)
}

func partnerAt(dealt secretcodes.Dealt) *table {
	return &table{
		Match: secretcodes.Game.Rules[0].Apply(dealt), player: players["secret-codes"],
		brief: game.Brief{Language: "en", Computers: []game.Seat{"computer"}},
	}
}

const nine = "Dog Cat Piano Guitar Snow Rocket Doctor Train Bread"

// guesses returns the words that it guesses from a clue, until its turn is over.
func (tb *table) guesses(t *testing.T, clue string, number int) string {
	tb.Match = tb.Apply(secretcodes.Clued{Giver: 1, Word: clue, Number: number})
	var words []string
	for tb.Status().Phase == secretcodes.PhaseGuess {
		if _, move := tb.step(t); move != (secretcodes.Stop{}) {
			words = append(words, strings.Fields(board)[move.(secretcodes.Guess).Card])
		}
	}
	slices.Sort(words)
	return strings.Join(words, " ")
}

func TestItGuessesWhatWasMeantAndStops(t *testing.T) {
	if got := partner(nine, "Ocean Book Sock").guesses(t, "pets", 2); got != "Cat Dog" {
		t.Errorf("it guessed %s", got)
	}
}

func TestItRemembersAnEarlierClueThatStillHasAnAgentOpen(t *testing.T) {
	tb := partner(nine, "Ocean Book Sock")
	tb.Match = game.ApplyAll(tb.Match, []game.Event{
		secretcodes.Clued{Giver: 1, Word: "instruments", Number: 2}, secretcodes.Guessed{Key: 1, Card: 4, Role: secretcodes.Agent},
		secretcodes.TurnEnded{Why: secretcodes.TimeUp, Giver: 1},
	})
	if got := tb.guesses(t, "puppy", 1); got != "Dog Guitar" {
		t.Errorf("it guessed %s", got)
	}
}

func TestItCluesSeveralAgentsButNotBesideAnAssassin(t *testing.T) {
	meant := func(agents, assassins string) (cards grid.Set, number int) {
		tb := partner(agents, assassins)
		tb.must(t, "person", secretcodes.Invite{}, 1)
		_, move := tb.step(t)
		return move.(secretcodes.GiveClue).Meant, move.(secretcodes.GiveClue).Number
	}
	if cards, number := meant("Piano Guitar", ""); number != 2 || !cards.Has(4) || !cards.Has(5) {
		t.Errorf("for two instruments it meant %d: %b", number, cards)
	}
	tb := partner("Piano", "Guitar")
	tb.must(t, "person", secretcodes.Invite{}, 1)
	if _, move := tb.step(t); slices.Contains([]string{"Music", "Instrument", "Chord", "Play", "Strings"}, move.(secretcodes.GiveClue).Word) {
		t.Errorf("beside the guitar it gave %v", move)
	}
}

func TestItsLastClueTriesForMoreThanItsFirstWould(t *testing.T) {
	number := func(spent int) int {
		tb := partner("Cat Snow Doctor Ticket", "Sock")
		for range spent {
			tb.Match = game.ApplyAll(tb.Match, []game.Event{secretcodes.Clued{Giver: 1, Word: "seldom"}, secretcodes.TurnEnded{Why: secretcodes.TimeUp, Giver: 2}})
		}
		_, move := tb.step(t)
		return move.(secretcodes.GiveClue).Number
	}
	if early, last := number(1), number(8); last <= early {
		t.Errorf("it clued %d early, and %d with the last token", early, last)
	}
}

func TestInSuddenDeathItHandsOverOnceAndThenGuesses(t *testing.T) {
	tb := partner(nine, "Ocean Book Sock")
	tb.Match = tb.Apply(secretcodes.HuntPassed{Hunter: 2})
	o, move := tb.step(t)
	if move != (secretcodes.HandOver{}) {
		t.Fatalf("with no clue to go by it made %#v", move)
	}
	tb.must(t, "person", move, o.(*secretcodes.Observation).Step+1)
	if _, move := tb.step(t); move == (secretcodes.HandOver{}) {
		t.Error("it handed the hunt back")
	}
}

// interceptions counts how often in 40 tries a team intercepts a fourth turn of plain clues.
func interceptions(strength game.Strength, computers ...game.Seat) (right int) {
	o := &decrypt.Observation{Seat: "a", Side: 2, May: decrypt.May{Answer: true}, Waiting: []game.Seat{"a"}, Past: []decrypt.Turn{
		{Team: 1, Code: decrypt.Code{1, 2, 3}, Clues: [3]string{"bark", "keys", "winter"}},
		{Team: 1, Code: decrypt.Code{4, 1, 2}, Clues: [3]string{"launch", "leash", "Chopin"}},
		{Team: 1, Code: decrypt.Code{3, 4, 1}, Clues: [3]string{"flake", "NASA", "kennel"}},
	}}
	o.Now = decrypt.Current{Team: 1, Clues: [3]string{"concert", "astronaut", "sledge"}}
	brief := game.Brief{Language: "en", Strength: strength, Members: []game.Member{{Seat: "a", Side: 2}, {Seat: "b", Side: 2}}, Computers: computers}
	rng := rand.New(rand.NewPCG(1, 2))
	for range 40 {
		if move, _ := players["decrypt"].Move(o, brief, rng); move == (decrypt.Answer{Code: decrypt.Code{2, 4, 3}}) {
			right++
		}
	}
	return right
}

func TestItInterceptsFromTheHistoryAsHardAsItIsAskedToButAlwaysHelpsAPerson(t *testing.T) {
	gentle, steady, sharp := interceptions(game.Gentle, "a", "b"), interceptions(game.Steady, "a", "b"), interceptions(game.Sharp, "a", "b")
	if gentle > 6 || steady <= gentle || steady >= sharp || sharp != 40 {
		t.Errorf("of 40 it intercepted %d, %d and %d", gentle, steady, sharp)
	}
	if helping := interceptions(game.Gentle, "a"); helping != 40 {
		t.Errorf("beside a person it intercepted %d of 40", helping)
	}
}

// apart deals the board with the computer's agents, and others that are on the person's key alone.
func apart(own, partners string) *table {
	dealt := secretcodes.Dealt{Seats: [2]game.Seat{"person", "computer"}, Words: [25]string(strings.Fields(board)), Tokens: 9}
	for card, word := range dealt.Words {
		for key, agents := range []string{partners, own} {
			if dealt.Keys[key][card] = secretcodes.Bystander; slices.Contains(strings.Fields(agents), word) {
				dealt.Keys[key][card] = secretcodes.Agent
			}
		}
	}
	return partnerAt(dealt)
}

func TestInSuddenDeathItGamblesOnlyOnCardsThatItsPartnerCannotFind(t *testing.T) {
	tb := apart(nine, "Apple Ice Moon King Book Clock")
	tb.Match = game.ApplyAll(tb.Match, []game.Event{secretcodes.HuntPassed{Hunter: 1}})
	tb.must(t, "person", secretcodes.HandOver{}, tb.Status().Step)
	if _, move := tb.step(t); strings.Contains(nine, strings.Fields(board)[move.(secretcodes.Guess).Card]) {
		t.Errorf("it gambled on its own agent: %#v", move)
	}
}
