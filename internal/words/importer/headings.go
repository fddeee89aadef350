package importer

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"hushword/internal/text"
)

// meaning is what a column's name says of it. Of two columns, the one with the later meaning is played.
type meaning uint8

const (
	unknown    meaning = iota
	aDetail            // "Category", "Score"
	formField          // "Timestamp": beside it, a "Name" is the person who filled in the form
	aName              // "Name"
	aLanguage          // "German"
	anItem             // "Item", which is also a good word to play
	aboutWords         // "Your word"
	theWords           // "Word"
)

// listNameRE finds the word that makes a phrase the name of a list, as in "Our party words".
var listNameRE = regexp.MustCompile(`(?i)\b(?:words|list|wordlist|hushword|wörter|liste|wortliste|begriffe|mots|palabras|lista)\b`)

var meanings = func() map[string]meaning {
	byKey := map[string]meaning{}
	for m, names := range map[meaning]string{
		theWords: "word words wordlist keyword keywords codeword codewords terms entries items " +
			"wort wörter worte wortliste wörterliste begriff begriffe stichwort codewort mot mots palabra palabras " +
			"単語 単語リスト 言葉 词语 单词 слово слова كلمة الكلمة الكلمات",
		anItem: "term entry item text title value column card phrase suggestion idea answer vocabulary " +
			"spalte eintrag karte vorschlag idee antwort vokabel colonne terme carte proposition idée réponse " +
			"columna término tarjeta sugerencia propuesta respuesta",
		aName: "name names namen nom noms nombre nombres",
		aLanguage: "english german french spanish italian portuguese dutch polish czech russian ukrainian turkish greek " +
			"swedish danish norwegian finnish hungarian romanian latin arabic hebrew hindi chinese japanese korean " +
			"englisch deutsch französisch spanisch italienisch portugiesisch niederländisch polnisch russisch türkisch latein " +
			"anglais allemand français francais espagnol italien portugais néerlandais russe chinois japonais arabe " +
			"inglés ingles alemán aleman francés frances español espanol castellano italiano portugués ruso chino japonés " +
			"português nederlands polski čeština svenska dansk norsk suomi magyar türkçe català русский українська ελληνικά " +
			"中文 英文 英语 日本語 英語 한국어 العربية עברית en de fr es it pt nl pl ru tr zh ja ko eng deu ger fra spa",
		formField: "timestamp email e-mail zeitstempel e-mail-adresse horodateur courriel temporal correo",
		aDetail: "# id no nr n° nº num number index count rank score points date length frequency age " +
			"nummer anzahl datum punkte länge numéro número fecha puntos " +
			"category type class group topic theme tag tags level difficulty language note notes comment comments " +
			"remark remarks hint clue description definition meaning translation author player person who by from address " +
			"kategorie thema notiz notizen kommentar bemerkung hinweis beschreibung schwierigkeit übersetzung bedeutung " +
			"vorname spieler autor von catégorie thème remarque remarques commentaire difficulté traduction définition " +
			"prénom joueur auteur par categoría tema nota notas comentario dificultad traducción definición jugador por",
	} {
		for key := range strings.FieldsSeq(text.Key(names)) {
			byKey[key] = m
		}
	}
	return byKey
}()

// heading returns a column's name as a key: "**Word 2**" and "Word (required)" are "word".
func heading(s string) string {
	s, _, _ = strings.Cut(text.Key(s), "(")
	return strings.Trim(s, "0123456789.:*_?¿ ")
}

// meaningOf also understands phrases, by their last word: "Your name", "Word count".
func meaningOf(s string) meaning {
	s = heading(s)
	parts := strings.FieldsFunc(s, func(r rune) bool { return !unicode.IsLetter(r) })
	if meanings[s] != unknown || len(parts) < 2 {
		return meanings[s]
	}
	switch last := meanings[parts[len(parts)-1]]; {
	case last == aDetail, last == formField:
		return last
	case slices.ContainsFunc(parts, func(part string) bool { return meanings[part] == theWords }):
		return aboutWords
	case last == aName:
		return aDetail
	case last == anItem:
		return anItem
	}
	return unknown
}
