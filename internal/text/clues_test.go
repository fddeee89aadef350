package text_test

import (
	"testing"

	"hushword/internal/text"
)

func TestAClueIsAnEntryHoweverItIsSpelt(t *testing.T) {
	for _, c := range [][2]string{
		{"apple.", "APPLE"}, {`"apple"`, "APPLE"}, {"¿apple?", "apple"}, {"`a_p-p*le`", "apple"}, {"apple´", "apple"},
		{"icecream", "ice cream"}, {"ice–cream", "ice cream"}, {"ice cream", "icecream"}, {"oclock", "O’Clock"},
		{"Epine", "Épine"}, {"garcon", "garçon"}, {"pinguino", "pingüino"}, {"coeur", "Cœur"}, {"STRASSE", "Straße"},
		{"an\u0303o", "AÑO"}, {"İnek", "inek"}, {"KAPI", "kapı"}, {"ınek", "İNEK"}, {"țară", "ţară"},
		{"ΗΛΙΟΣ", "ήλιος"}, {"елка", "Ёлка"}, {"за\u0301мок", "замок"}, {"мʼяч", "м'яч"},
		{"狗", "狗[dog]"}, {"dog", "狗[dog]"}, {"狗dog", "狗[dog]"}, {"ねこ", "猫【ねこ】"}, {"cat", "猫（cat）"}, {"bat", "Bat (animal)"},
		{"🍕!", "🍕"}, {"❤", "❤️"}, {"?", "?"},
	} {
		if clue := text.NewClue(c[0]); !clue.Is(c[1]) || !clue.Holds(c[1]) {
			t.Errorf("%q passes beside %q", c[0], c[1])
		}
	}
}

func TestOtherWordsStayApart(t *testing.T) {
	for _, c := range [][2]string{
		{"ano", "año"}, {"año", "ano"}, {"мои", "мой"}, {"har", "hår"}, {"kasa", "kaša"}, {"apples", "apple"}, {"ice", "ice cream"},
		{"かき", "かぎ"}, {"が", "か"}, {"कम", "काम"}, {"कुल", "कल"}, {"ป่า", "ป้า"}, {"가", "각"},
		{"🍕", "🍔"}, {"!", "?"}, {"...", "🍕"}, {"animal", "Bat (animal)"}, {"nice cream", "icecream"}, {"ice creamy", "ice cream"},
	} {
		if clue := text.NewClue(c[0]); clue.Is(c[1]) || clue.Holds(c[1]) {
			t.Errorf("%q is taken for %q", c[0], c[1])
		}
	}
}

func TestAPhraseHoldsWholeWords(t *testing.T) {
	for _, c := range [][2]string{
		{"my icecream van", "ice cream"}, {"my ice cream van", "icecream"}, {"l’epine dorsale", "Épine"},
		{"小狗叫", "狗[dog]"}, {"hot🍕", "🍕"}, {"apple🍎", "apple"}, {"pineapple apple", "apple"},
	} {
		if clue := text.NewClue(c[0]); clue.Is(c[1]) || !clue.Holds(c[1]) {
			t.Errorf("%q should hold %q, and not be it", c[0], c[1])
		}
	}
}
