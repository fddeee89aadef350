package e2e

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"hushword/handlers"
	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/live"
)

// sampleWords is a word, then model-written clues for it. Decrypt takes the first eight.
var sampleWords = [][]string{
	{"Ice", "skating", "diamonds", "break it", "Antarctica", "hockey", "cubes", "thin", "sorbet"},
	{"Crown", "royal", "dentist", "heavy head", "jewels", "chess piece", "laurel", "paper hat", "throne"},
	{"Train", "platform", "sleeper", "of thought", "steam", "practise", "wedding dress", "delays", "tunnel"},
	{"Honey", "sticky", "darling", "hexagons", "bear bait", "golden", "tea for a cold", "mead", "buzz"},
	{"Lighthouse", "beam", "lonely job", "spiral stairs", "rocks ahead", "keeper", "foghorn", "stripes", "coast"},
	{"Garden", "gnome", "weeds", "secret", "hose", "fence", "shed", "tomatoes", "Sunday chore"},
	{"Piano", "ivory", "quiet", "eighty-eight", "grand", "scales", "pedals", "duet", "hard to move"},
	{"Wolf", "howl", "pack", "three pigs", "lone", "grandmother", "fangs", "grey", "cry it twice"},
	{"Whale", "ocean"}, {"Bank", "money"}, {"Spring", "bounce"}, {"Mask", "carnival"}, {"Rocket", "orbit"},
	{"Candle", "birthday"}, {"Bridge", "river"}, {"Ghost", "haunted"}, {"Lemon", "sour"}, {"Knight", "armour"},
	{"Shadow", "sundial"}, {"Feather", "tickle"}, {"Volcano", "lava"}, {"Map", "treasure"}, {"Drum", "rhythm"},
	{"Button", "shirt"}, {"Telescope", "stars"},
}

// dealing makes every deal use these words.
func dealing(words []string) hushtest.Option {
	return func(rooms *live.Config, site *handlers.Config) {
		for _, g := range hushtest.Games {
			hushtest.Rules(g.Rules.ID, func(rules *game.Game) {
				rules.Deal = func(setup game.Setup, rng *rand.Rand) []game.Event {
					setup.Words = words[:rules.Words]
					return g.Rules.Deal(setup, rng)
				}
			})(rooms, site)
		}
	}
}

func dealingSamples() hushtest.Option {
	var words []string
	for _, row := range sampleWords {
		words = append(words, row[0])
	}
	return dealing(words)
}

// agentTurn has the giver clue one agent, which the partner finds, and then ends the turn as told.
func agentTurn(giver, guesser *hushtest.Phone, then string) {
	card := giveClue(giver)
	guesser.Do("guess", "card", card)
	if then == "stop" {
		guesser.Do("stop")
	} else if then != "" {
		open := guesser.View().Find(`[name="card"]:not([disabled])`)
		cards := slices.DeleteFunc(giver.View().Cards(then), func(c string) bool { return open.Filter(`[value="`+c+`"]`).Length() == 0 })
		guesser.Do("guess", "card", cards[len(cards)/2])
	}
}

func giveClue(giver *hushtest.Phone) (card string) {
	agents := giver.View().Cards("agent")
	card = agents[len(agents)/2]
	i, _ := strconv.Atoi(card)
	giver.Do("clue", "word", sampleWords[i][1], "number", "2")
	return card
}

// encryptorOf returns whose turn it is to write, although the next Encryptor may be writing too.
func encryptorOf(party hushtest.Party) *hushtest.Phone {
	turn := party[0].View().State("turn")
	return party[slices.IndexFunc(party, func(p *hushtest.Phone) bool {
		view := p.View()
		return view.Form("clues") != nil && view.Team() == turn
	})]
}

// writeClues has the Encryptor send fitting clues, and returns the code.
func writeClues(party hushtest.Party) string {
	encryptor := encryptorOf(party)
	view := encryptor.View()
	code, first := view.Values("data-code")[0], 0
	if view.Team() == "2" {
		first = 4
	}
	var fields []string
	for place, digit := range code {
		for _, clue := range sampleWords[first+int(digit-'1')][1:] {
			if !strings.Contains(view.Source, ">"+clue+"<") {
				fields = append(fields, "clue"+strconv.Itoa(place+1), clue)
				break
			}
		}
	}
	encryptor.Do("clues", fields...)
	return code
}

// playTurns plays a turn for each letter: "-" is decoded, "i" intercepted too, and "m" misread.
func playTurns(party hushtest.Party, turns string) {
	for _, turn := range turns {
		answerTurn(party, writeClues(party), turn)
	}
}

func answerTurn(party hushtest.Party, code string, turn rune) {
	answer := func(right bool) {
		digits := hushtest.Digits(hushtest.Wrong(code))
		if right {
			digits = hushtest.Digits(code)
		}
		party.Who("answer").Do("answer", digits...)
	}
	if party[0].View().State("phase") == "intercept" {
		answer(turn == 'i')
	}
	if party[0].View().State("phase") == "decode" {
		answer(turn != 'm')
	}
}
