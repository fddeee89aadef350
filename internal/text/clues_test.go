package text_test

import (
	"strings"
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
		if clue := text.NewClue(c[0], "en"); !clue.Is(c[1]) || !clue.Holds(c[1]) {
			t.Errorf("%q passes beside %q", c[0], c[1])
		}
	}
}

func TestOtherWordsStayApart(t *testing.T) {
	for _, c := range [][2]string{
		{"ano", "año"}, {"año", "ano"}, {"мои", "мой"}, {"har", "hår"}, {"kasa", "kaša"}, {"apples", "apple"}, {"ice", "ice cream"},
		{"かき", "かぎ"}, {"が", "か"}, {"कम", "काम"}, {"कुल", "कल"}, {"ป่า", "ป้า"}, {"가", "각"},
		{"🍕", "🍔"}, {"!", "?"}, {"...", "🍕"}, {"animal", "Bat (animal)"}, {"nice cream", "icecream"}, {"ice creamy", "ice cream"},
		{"banker", "bank"}, {"embank", "bank"}, {"new yorker", "new york"}, {"パンダ", "パン"}, {"ハン", "パン"}, {"قمري", "قمر"}, {"م", "ألم"},
	} {
		if clue := text.NewClue(c[0], "en"); clue.Is(c[1]) || clue.Holds(c[1]) {
			t.Errorf("%q is taken for %q", c[0], c[1])
		}
	}
}

func TestAPhraseHoldsWholeWords(t *testing.T) {
	for _, c := range [][2]string{
		{"my icecream van", "ice cream"}, {"my ice cream van", "icecream"}, {"l’epine dorsale", "Épine"},
		{"小狗叫", "狗[dog]"}, {"hot🍕", "🍕"}, {"apple🍎", "apple"}, {"pineapple apple", "apple"},
		{"bank's", "bank"}, {"in new york now", "new york"}, {"why?", "?"}, {"قمر جميل", "قمر"}, {"ضوء القَمَر", "قمر"}, {"نسافر للقمر", "قمر"},
		{"東京タワー", "東京"}, {"パンを焼く", "パン"}, {"あかいりんごです", "リンゴ"}, {"メロンパン", "パン"}, {"アカイリンゴ", "りんご"}, {"ﾊﾟﾝ屋", "ぱん"}, {"แมวดำ", "แมว"},
	} {
		if clue := text.NewClue(c[0], "en"); clue.Is(c[1]) || !clue.Holds(c[1]) {
			t.Errorf("%q should hold %q, and not be it", c[0], c[1])
		}
	}
}

func TestNoWayOfWritingDisguisesAWordWhateverTheListsLanguage(t *testing.T) {
	for _, c := range [][2]string{
		{"قَمَرٌ", "قمر"}, {"قـــمر", "قمر"}, {"ـقـَمر", "قمر"}, {"اسد", "أسد"}, {"ابرة", "إبرة"}, {"اله", "آلة"}, {"ٱسم", "اسم"}, {"مستشفي", "مستشفى"},
		{"مدرسه", "مدرسة"}, {"الأسد", "أسد"}, {"والأسد", "أسد"}, {"وزحل", "زحل"}, {"قاهرة", "القاهرة"}, {"كرة-القدم", "كرة قدم"}, {"ﻗﻤﺮ", "قمر"}, {"کتاب", "كتاب"},
		{"りんご", "リンゴ"}, {"ネコ", "ねこ"}, {"ﾘﾝｺﾞ", "りんご"}, {"らーめん", "ラーメン"}, {"ｔｖ", "TV"}, {"ЕЖ", "Ёж"}, {"ёлка", "Елка"}, {"٧", "7"},
	} {
		for _, list := range []string{"ar", "ja", "ru", "pl", "en", ""} {
			if clue := text.NewClue(c[0], list); !clue.Is(c[1]) || !clue.Holds(c[1]) {
				t.Errorf("%q passes beside %q in a list of %q", c[0], c[1], list)
			}
		}
	}
}

func TestTheListsLanguageSaysWhichLettersAreApart(t *testing.T) {
	for c, same := range map[[3]string]bool{
		{"pl", "lod", "Lód"}: false, {"es", "leon", "León"}: true, {"pl", "laska", "Łaska"}: false, {"pl", "kat", "Kąt"}: false,
		{"pl", "ŻÓŁW", "żółw"}: true, {"ru", "мои", "Мой"}: false, {"pt", "maca", "Maçã"}: true, {"it", "citta", "Città"}: true,
	} {
		if text.NewClue(c[1], c[0]).Is(c[2]) != same {
			t.Errorf("%q: the same is not %v", c, same)
		}
	}
}

func TestAWordIsNamedInItsPluralAndNotByAnotherWord(t *testing.T) {
	// Each is a word, its plural, and something else that looks like it.
	for language, cases := range map[string]string{
		"pt": "Coração/corações/coragem Pão/pães/pai Homem/homens/home Anel/anéis/anelar Flor/flores/floresta Funil/funis/fundo",
		"it": "Gatto/gatti/gatta Casa/case/caso Lago/laghi/lagna Arancia/arance/arancio Uovo/uova/uva Pianeta/pianeti/piano",
		"pl": "Kot/koty/kotek Zamek/zamki/zamsz Stół/stoły/stołek Koń/konie/koniec Ząb/zęby/ząbek Pies/psy/pieśń Okno/okna/oko Dziecko/dzieci/dziecinny",
		"ru": "Кот/коты/котёл Замок/замки/замша Окно/окна/око Ёж/ежи/ежевика Дом/дома/домик Палец/пальцы/пальто Стул/стулья/стол Полк/полки/полка",
		"ar": "سيارة/السيارات/سير قلم/أقلام/قلب قلب/قلوب/قالب مفتاح/مفاتيح/فتح مكتب/مكاتب/كاتب معلم/معلمون/علم باب/أبواب/بواب",
		"ja": "猫/猫たち/犬猫鳥 リンゴ/りんご/りんごみかん",
		"":   "City/cities/cite Кот/коты/котёл",
	} {
		for c := range strings.FieldsSeq(cases) {
			words := strings.Split(c, "/")
			if plural, other := text.NewClue(words[1], language).Names(words[0]), text.NewClue(words[2], language).Names(words[0]); !plural || other {
				t.Errorf("%s %s: the plural names it: %v; the other does: %v", language, c, plural, other)
			}
		}
	}
}
