package decrypt

import (
	"slices"
	"strings"

	"hushword/internal/game"
)

// narrate puts the match into words: what happened, who is up and who is missed.
func (m *match) narrate(v *game.View, viewer game.Seat, side game.Side, table game.Table) {
	v.News, v.Moment = m.news(side)
	if m.phase == game.PhaseOver {
		v.Prompt = m.verdict()
		return
	}
	switch {
	case m.held():
	case m.phase == phaseClues:
		v.Waiting = []game.Seat{m.now.Encryptor}
	default:
		v.Waiting = slices.DeleteFunc(m.queue(m.answering()), func(seat game.Seat) bool {
			return m.knowsCode(seat, table)
		})
	}
	if m.phase == phaseIntercept || m.phase == phaseDecode && len(m.past) < len(game.Sides) {
		v.Aside = strings.Join(m.now.clues[:], "; ")
	}
	v.Mine = slices.Contains(v.Waiting, viewer)
	v.Prompt, v.Need = m.prompt(viewer, side, v.Mine, table), m.need(table)
	if v.Need.ID == "" && len(v.Waiting) == 0 {
		v.Need = game.Message{ID: "dc.need.decoder", Team: m.answering()}
	}
}

func (m *match) need(table game.Table) game.Message {
	for _, side := range [...]game.Side{m.now.team, m.now.team.Other()} {
		if present := len(slices.DeleteFunc(m.queue(side), table.Away)); present < minTeam {
			return game.Message{ID: "dc.need.players", Team: side, N: minTeam - present}
		}
	}
	return game.Message{}
}

func (m *match) prompt(viewer game.Seat, side game.Side, mine bool, table game.Table) game.Message {
	switch {
	case m.held():
		return game.Say("dc.wait.held")
	case m.phase == phaseClues && mine:
		return game.Say("dc.prompt.clues")
	case m.phase == phaseClues:
		return game.Message{ID: "dc.wait.clues", Name: table.Name(m.now.Encryptor), Team: m.now.team}
	case m.phase == phaseIntercept && mine:
		return game.Message{ID: "dc.prompt.intercept", Team: m.now.team}
	case mine:
		return game.Message{ID: "dc.prompt.decode", Name: table.Name(m.now.Encryptor)}
	case side != 0 && m.knowsCode(viewer, table):
		return game.Message{ID: "dc.wait.silent", Team: m.answering()}
	case m.phase == phaseIntercept && side != 0:
		return game.Message{ID: "dc.wait.draft", Team: m.answering()}
	case m.phase == phaseIntercept:
		return game.Message{ID: "dc.wait.intercept", Team: m.answering()}
	}
	return game.Message{ID: "dc.wait.decode", Team: m.answering()}
}

func (m *match) news(side game.Side) (game.Message, game.Moment) {
	moment := game.Moment{Kind: "plain"}
	switch {
	case m.phase == phaseDecode && m.now.intercept.Complete():
		return game.Message{ID: "dc.news.attempt", Team: m.now.team.Other(), Word: m.now.intercept.Dotted()}, moment
	case m.phase == phaseDecode && len(m.past) >= len(game.Sides):
		return game.Message{ID: "dc.news.no-attempt", Team: m.now.team.Other()}, moment
	case m.answering() != 0, len(m.past) == 0, m.outcome == game.Ended:
		return game.Message{}, moment
	}
	t := m.past[len(m.past)-1]
	news := game.Message{ID: "dc.news.decoded", Team: t.team, Word: t.Code.Dotted()}
	switch {
	case t.Interception && t.Miscommunication:
		news.ID, news.Team = "dc.news.both", t.team.Other()
	case t.Interception:
		news.ID, news.Team = "dc.news.intercepted", t.team.Other()
	case t.Miscommunication:
		news.ID = "dc.news.missed"
	}
	moment.ID = len(m.past)
	switch slipped := t.Interception || t.Miscommunication; {
	case slipped && side == t.team:
		moment.Kind = "bad"
	case slipped, side == t.team:
		moment.Kind = "good"
	}
	return news, moment
}

func (m *match) verdict() game.Message {
	switch {
	case m.outcome == game.Ended:
		return game.Say("over.ended")
	case m.outcome == game.Draw:
		return game.Say("dc.over.draw")
	case m.team(m.winner).interceptions == toEnd:
		return game.Message{ID: "dc.over.intercepted", Team: m.winner}
	case m.team(m.winner.Other()).miscommunications == toEnd:
		return game.Message{ID: "dc.over.missed", Team: m.winner}
	}
	return game.Message{ID: "dc.over.points", Team: m.winner}
}
