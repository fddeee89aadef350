package grid

import (
	"strings"
	"testing"
)

// number returns the number of the first of two clues for some agents.
func number(agents string, partner func(spare int) float64) int {
	words := strings.Fields(`Dog Cat Apple Banana Piano Guitar Snow Ice Rocket Moon Castle King Doctor Hospital Ocean Whale Train Ticket
		Book Pen Bread Butter Shoe Sock Clock`)
	var values PerCard
	outlook := Outlook{Clues: 2, Partner: partner}
	for card, word := range words {
		if values[card] = Bystander; strings.Contains(agents, word) {
			values[card], outlook.Unaided[card] = 1, 0.005
		}
	}
	return Read("en", func(card int) string { return words[card] }).PlannedClue(values, outlook, nil).Number
}

func TestItJoinsTwoAgentsMoreOftenWhenThePartnerNeedsTheSpareClue(t *testing.T) {
	var ahead, behind int
	for _, agents := range []string{"Moon Clock", "Doctor Apple", "Train Ocean", "Whale King", "Snow Shoe", "Piano Book", "Cat Sock", "Castle Rocket"} {
		ahead += number(agents, func(int) float64 { return 1 })
		behind += number(agents, func(spare int) float64 { return 0.2 + 0.6*float64(spare) })
	}
	if behind < ahead+2 {
		t.Errorf("its clues were for %d agents beside a partner who was ahead, and %d beside one who was behind", ahead, behind)
	}
}
