package e2e

import (
	"fmt"
	"testing"

	"hushword/handlers/hushtest"
)

func tableTalkScenes(site *hushtest.Site, show show) {
	party := site.Lobby("decrypt", 6)
	robin, room := party[0], party[0].Room()
	party[1].Do("say", "text", "Is everyone here?")
	party[2].Do("say", "reaction", "clap")
	robin.Do("say", "text", "Nearly")
	show("talk-lobby", robin, room)
	robin.Do("start")
	show("talk-beside-a-huddle", party[2], room, tapping("#drawer > summary", "#ask-say summary"))
}

func TestTableTalkIsNoticedAndADraftOutlastsADeal(t *testing.T) {
	b := start(t)
	party := b.Lobby("secret-codes", 2)
	p, tv := b.tabs(party[1])[0], b.tab("the television").open(party[0].Room()+"/tv")
	p.connected()
	tv.tunedIn()
	party[0].Do("say", "reaction", "clap")
	tv.wait("#talk-news .emoji")
	p.tap("#drawer > summary")
	p.fill("say", "text", "half a thought")
	party[0].Do("start")
	p.waitGone("#lobby")
	party[0].Do("say", "text", "good luck")
	p.until(`document.querySelector('#talk-news').textContent.includes('good luck')`)
	hushtest.Equal(t, "the draft", p.value("#say-text"), "half a thought")
	p.submit("say")
	p.wait("#said .mine")
	p.until(`document.querySelector('#say-text').value === ''`)
	p.tap(`.reactions [value="wow"]`)
	p.wait("#said .mine .emoji")
}

func TestGalleryOfFortyOnTheTelevision(t *testing.T) {
	b := start(t)
	host := b.Lobby("rival-agents", 1)[0]
	party, tv := hushtest.Party{host}, b.tab("the television")
	for i := 2; i <= 40; i++ {
		party = append(party, b.Phone(longest(fmt.Sprint(i), 20)).Join(host.Code))
	}
	tv.open(host.Room() + "/tv").staged("forty")
	host.Do("start")
	giver := party.Who("clue")
	giver.Do("clue", "word", "zzyzx", "number", "1")
	tv.open(host.Room() + "/tv").staged("forty-guessing")
	party.Who("guess").Do("guess", "card", giver.View().Cards("assassin")[0])
	tv.open(host.Room() + "/tv").staged("forty-ending")
	host.Do("lobby")
	tv.open(host.Room() + "/tv").staged("forty-tally")
}
