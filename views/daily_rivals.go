package views

import "hushword/internal/daily"

// Rivalry is how a named room's members have done at a day's board, as far as the viewer may know. The zero Rivalry is none.
type Rivalry struct {
	Turnout
	Code, Title string // empty on the room's own page
	Rankings    List[ranking]
	Others      List[rival]
}

// Turnout is how many of a named room's members have played a day's board.
type Turnout struct{ Played, Members int }

type ranking struct {
	Language string // empty if it goes without saying
	Rivals   List[rival]
}

type rival struct {
	Name, Character string
	You, Played     bool
	Rank            int
	Result, Detail  Message
	Clues           List[rivalClue]
}

type rivalClue struct {
	Word    string
	Number  int
	Found   int
	Guesses List[string]
}

// RivalriesOf describes rooms for a page that is not theirs, and so names them.
func RivalriesOf(rooms ...daily.Rivalry) (all List[Rivalry]) {
	for _, known := range rooms {
		rivalry := RivalryAtHome(known)
		rivalry.Code, rivalry.Title = known.Code, known.Title
		all.Add(rivalry)
	}
	return all
}

// RivalryAtHome describes a room for its own page.
func RivalryAtHome(known daily.Rivalry) Rivalry {
	rivalry := Rivalry{Turnout: Turnout{known.Played, known.Members}}
	for _, board := range known.Rankings {
		var shown ranking
		if len(known.Rankings) > 1 || len(board.Rivals) < known.Played {
			shown.Language = board.Language
		}
		for _, member := range board.Rivals {
			shown.Rivals.Add(rankedRival(member))
		}
		rivalry.Rankings.Add(shown)
	}
	for _, member := range known.Others {
		rivalry.Others.Add(rival{Name: member.Name, Character: member.Character, You: member.You, Played: member.Played})
	}
	return rivalry
}

func rankedRival(member daily.Rival) rival {
	r, score := rival{Name: member.Name, Character: member.Character, You: member.You, Rank: member.Rank}, member.Score
	switch {
	case member.GivenUp:
		r.Result = Say("daily.rival.given-up")
	case member.Rank == 0:
		r.Result = Say("daily.mark.played")
	case !score.Won:
		r.Result, r.Detail = Say("daily.lost"), Message{ID: "daily.agents", N: score.Found(), M: score.Agents}
	case len(score.Turns) > score.Tokens:
		r.Result, r.Detail = Say("daily.won"), Say("daily.sudden-death")
	default:
		r.Result, r.Detail = Say("daily.won"), Message{ID: "daily.clues", N: score.Spent()}
	}
	for _, turn := range score.Turns {
		if turn.Clue != "" {
			r.Clues.Add(rivalClue{turn.Clue, turn.Number, turn.Found, guessesOf(turn)})
		}
	}
	return r
}

// presentTurnout is the line about the daily board in a named room's lobby.
func (c *Canvas) presentTurnout() Part {
	if c.view.Daily.Turnout.Members == 0 || c.room.Title == "" {
		return Part{}
	}
	return Layout(c, "daily-turnout", c.view.Daily.Turnout)
}
