package secretcodes

import "hushword/internal/game"

// narrate puts the match into words: what happened, who is up and who is missed.
func (m *match) narrate(v *game.View, side game.Side, table game.Table) {
	v.News, v.Moment = m.news(table)
	if m.phase == game.PhaseOver {
		v.Prompt = m.verdict()
		return
	}
	up := m.guesser()
	if m.phase == phaseClue {
		up = m.giver
	}
	for i, key := range game.Sides {
		if m.empty[i] {
			v.Need = game.Message{ID: "sc.need.partner", Name: table.Name(m.seats[i])}
		} else if up == 0 || up == key {
			v.Waiting = append(v.Waiting, m.seats[i])
		}
	}
	v.Mine = side != 0 && (up == 0 || up == side)
	switch {
	case up == 0 && v.Mine:
		v.Prompt = game.Say("sc.prompt.first")
	case up == 0:
		v.Prompt = game.Say("sc.wait.first")
	case v.Mine:
		v.Prompt = game.Message{ID: yours[m.phase], Name: table.Name(m.seats[up.Other()-1])}
	default:
		v.Prompt = game.Message{ID: theirs[m.phase], Name: table.Name(m.seats[up-1])}
	}
}

var (
	yours  = map[string]string{phaseClue: "sc.prompt.clue", phaseGuess: "sc.prompt.guess", phaseHunt: "sc.prompt.hunt"}
	theirs = map[string]string{phaseClue: "sc.wait.clue", phaseGuess: "sc.wait.guess", phaseHunt: "sc.wait.hunt"}
)

func (m *match) news(table game.Table) (game.Message, game.Moment) {
	moment := game.Moment{Kind: "plain"}
	switch e := m.last.(type) {
	case Clued:
		return game.Message{ID: "sc.news.clue", Name: table.Name(m.lastBy), Word: e.Word, N: e.Number}, moment
	case TurnEnded:
		if e.Why == TimeUp {
			return game.Say("sc.news.time"), moment
		}
		return game.Message{ID: "sc.news.stopped", Name: table.Name(m.lastBy)}, moment
	case Guessed:
		news := game.Message{Word: m.deal.Words[e.Card], Name: table.Name(m.seats[e.Key-1])}
		moment = game.Moment{Kind: "bad", ID: int(e.Key)*cards + e.Card}
		switch e.Role {
		case Agent:
			news.ID, moment.Kind = "sc.news.agent", "good"
		case Bystander:
			news.ID = "sc.news.bystander"
		case Assassin:
			news.ID = "sc.news.assassin"
		}
		return news, moment
	}
	return game.Message{}, moment
}

func (m *match) verdict() game.Message {
	switch m.outcome {
	case game.Won:
		return game.Say("sc.over.won")
	case game.Lost:
		return game.Message{ID: "sc.over.lost", N: m.foundCount()}
	}
	return game.Say("over.ended")
}
