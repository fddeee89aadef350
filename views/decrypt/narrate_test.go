package decrypt_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	rules "hushword/internal/game/decrypt"
)

func TestEveryoneIsToldWhatToDoThroughATurn(t *testing.T) {
	table := sit(t)
	table.play("..")
	told := func(mine *hushtest.Phone, jay, robin, lark string) {
		t.Helper()
		for phone, want := range map[*hushtest.Phone]string{table.jay: jay, table.robin: robin, table.lark: lark} {
			table.reads(phone, "#prompt", want)
			hushtest.Equal(t, phone.Name+" is called on", phone.View().Find("#state[data-mine]").Length() == 1, phone == mine)
		}
	}
	waiting := "Wait while Jay writes Team Sun’s clues."
	told(table.jay, "You’re the Encryptor: write three clues.", waiting, waiting)
	table.write()
	told(table.lark, "Keep silent while Team Moon answers.", "Team Moon answers first. Draft yours meanwhile.", "Your move: crack Team Sun’s code.")
	table.reads(table.site.Phone("Heron").Join(table.robin.Code), "#prompt", "Team Moon is trying to intercept.")
	table.answer(false)
	told(table.robin, "Keep silent while Team Sun answers.", "Your move: decode Jay’s clues.", "Wait while Team Sun decodes.")
}

func TestAnInterceptionIsAnnouncedButNotJudgedUntilTheReveal(t *testing.T) {
	table := sit(t)
	table.play("..")
	table.write()
	table.answer(true)
	table.reads(table.finch, "#news", "Team Moon answered "+dotted(table.code)+".")
	hushtest.Equal(t, "moment", table.lark.View().State("moment"), "")
	table.answer(false)
	table.reads(table.finch, "#news", "The code was "+dotted(table.code)+". Only Team Moon got it!")
	hushtest.Equal(t, "Moon's moment", table.lark.View().State("moment"), "good reveal 1.3")
	hushtest.Equal(t, "Sun's moment", table.finch.View().State("moment"), "bad reveal 1.3")
}

func TestWhenTimeRunsOutOnlyACompleteDraftIsAnnounced(t *testing.T) {
	for name, picked := range map[string]int{"two digits": 2, "three digits": 3} {
		t.Run(name, func(t *testing.T) {
			table := sit(t, "timer", "60")
			table.play("..")
			table.write()
			hushtest.Equal(t, "status", table.draft(table.lark, hushtest.Digits("314")[:2*picked]...).Status, http.StatusSeeOther)
			table.site.Advance(61*time.Second, table.party...)
			table.reads(table.finch, "#news", map[int]string{2: "Team Moon ran out of time and made no attempt.", 3: "Time ran out, so Team Moon’s draft 3·1·4 was sent."}[picked])
		})
	}
}

func TestATeamThatIsShortSaysHowManyItNeeds(t *testing.T) {
	table := sit(t)
	table.lark.Do("leave")
	table.reads(table.robin, "#prompt", "The game waits until each team has two players.")
	table.reads(table.robin, "#need", "Team Moon needs 1 more player here. Someone can come back, or a newcomer can ask to join.")
	table.wren.Do("leave")
	table.reads(table.robin, "#need", "Team Moon needs 2 more players here. They can come back, or newcomers can ask to join.")
}

// compromised is a match in which everyone has been shown every code, in one seat or another.
type compromised struct{ game.Match }

func (m compromised) Apply(e game.Event) game.Match { return compromised{m.Match.Apply(e)} }

func (m compromised) Observe(seat game.Seat, table game.Table) game.Observation {
	public, _ := m.Match.Observe("", table).(*rules.Observation)
	table.Seen = map[game.Seat]int{}
	for _, member := range m.Members() {
		table.Seen[member.Seat] = public.Now.Draw
	}
	return m.Match.Observe(seat, table)
}

func TestATeamThatHasAllSeenTheCodeAsksForSomeoneWhoHasNot(t *testing.T) {
	site := hushtest.Start(t, hushtest.Rules("decrypt", func(g *game.Game) { g.Rules = []game.Match{compromised{g.Rules[0]}} }))
	party := site.Game("decrypt", 4)
	party.Steps(1)
	need := plain(party[1].View().Find("#need").Text())
	hushtest.Equal(t, "need", need, "Team Sun needs someone who hasn’t seen this code. A newcomer can ask to join.")
}

func TestTheVerdictSaysHowTheGameWasDecided(t *testing.T) {
	for turns, verdict := range map[string]string{
		"..I.I":            "Team Moon wins with two interceptions.",
		".M.M":             "Team Sun wins: Team Moon misread two codes.",
		"..B.B":            "Team Moon wins with two interceptions.",
		"...I...........I": "Team Sun wins with two interceptions.",
		".MI............M": "Team Sun wins: Team Moon misread two codes.",
		"M..I............": "Team Sun wins on tokens after eight rounds.",
		"..I.............": "Team Moon wins on tokens after eight rounds.",
		"M.II............": "Team Moon wins on tokens after eight rounds.",
		"MMII............": "Level after eight rounds: it’s a draw.",
	} {
		t.Run(turns, func(t *testing.T) {
			table := sit(t)
			table.play(turns)
			table.reads(table.finch, "#prompt", verdict)
			decoded := table.finch.View().Find("#recap .turn").Last().Find(".i-check, .a-miss").Length() > 0
			hushtest.Equal(t, "the recap has the last decoding", decoded, !strings.Contains(verdict, "two interceptions"))
		})
	}
}
