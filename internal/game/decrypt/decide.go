package decrypt

import (
	"cmp"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"

	"hushword/internal/game"
	"hushword/internal/text"
)

var (
	errNotYours = game.Refuse(game.Forbidden, "refuse.not-your-move")
	errKnows    = game.Refuse(game.Forbidden, "dc.refuse.knows")
	errDigits   = game.Reject("digits", game.Say("dc.refuse.digits"))

	clueFields  = [3]string{"clue1", "clue2", "clue3"}
	digitFields = [3]string{"digit1", "digit2", "digit3"}
)

func (m match) Decide(move game.Move, table game.Table, rng *rand.Rand) ([]game.Event, error) {
	side := game.SideOf(m.members, move.Seat)
	switch {
	case side == 0:
		return nil, game.Refuse(game.Forbidden, "refuse.not-playing")
	case m.phase == game.PhaseOver:
		return nil, game.ErrStale
	case move.Action == "draft", move.Action == "chat", move.Action == "note":
		return m.huddle(side, move, table)
	case move.Step != m.step && move.Action == "answer":
		return nil, game.Refuse(game.Stale, "dc.refuse.answered")
	case move.Step != m.step:
		return nil, game.ErrStale
	}
	switch move.Action {
	case "clues":
		return m.giveClues(move)
	case "answer":
		return m.answer(side, move, table, rng)
	case "pass":
		return m.pass(side, move.Seat, table, rng)
	}
	return nil, errNotYours
}

func (m *match) beginTurn(side game.Side, rng *rand.Rand) []game.Event {
	return []game.Event{TurnBegan{side}, m.drawForNext(side, rng)}
}

func (m *match) drawForNext(side game.Side, rng *rand.Rand) CodeDrawn {
	queue := m.queue(side)
	if len(queue) == 0 {
		return CodeDrawn{}
	}
	return CodeDrawn{Encryptor: queue[0], Code: drawCode(rng)}
}

func (m *match) giveClues(move game.Move) ([]game.Event, error) {
	switch {
	case m.phase != phaseClues || move.Seat != m.now.Encryptor:
		return nil, errNotYours
	case m.held():
		return nil, game.Refuse(game.Stale, "dc.refuse.held")
	}
	var used []string
	for _, t := range m.past {
		if t.team == m.now.team {
			used = append(used, text.Key(t.clues[0]), text.Key(t.clues[1]), text.Key(t.clues[2]))
		}
	}
	clued := Clued{Open: len(m.past) >= len(game.Sides)}
	for i, field := range clueFields {
		clue := text.Clean(move.Fields.Get(field))
		if fault := m.faultIn(clue, used); fault.ID != "" {
			return nil, game.Reject(field, fault)
		}
		clued.Clues[i], used = clue, append(used, text.Key(clue))
	}
	return []game.Event{clued}, nil
}

// faultIn never looks at the other team's keywords: a refusal would reveal them.
func (m *match) faultIn(clue string, used []string) game.Message {
	switch {
	case clue == "":
		return game.Say("dc.refuse.empty")
	case !text.Fits(clue, maxClue):
		return game.Message{ID: "refuse.too-long", N: maxClue}
	}
	key := text.Key(clue)
	for _, keyword := range m.team(m.now.team).keywords {
		if text.ContainsWord(key, text.Key(keyword)) {
			return game.Message{ID: "dc.refuse.keyword", Word: keyword}
		}
	}
	if slices.Contains(used, key) {
		return game.Message{ID: "dc.refuse.used", Word: clue}
	}
	return game.Message{}
}

func (m *match) answer(side game.Side, move game.Move, table game.Table, rng *rand.Rand) ([]game.Event, error) {
	switch {
	case side != m.answering():
		return nil, errNotYours
	case m.knowsCode(move.Seat, table):
		return nil, errKnows
	}
	answer, ok := readDigits(move.Fields)
	if !ok || !answer.Complete() {
		return nil, errDigits
	}
	if m.phase == phaseIntercept {
		return m.intercept(answer), nil
	}
	revealed := Revealed{Answer: answer, Interception: m.now.intercept == m.now.Code, Miscommunication: answer != m.now.Code}
	next := m.after(revealed)
	if finished, over := next.result(); over {
		return []game.Event{revealed, finished}, nil
	}
	return append([]game.Event{revealed}, next.beginTurn(side.Other(), rng)...), nil
}

// readDigits leaves 0 for a digit that was not given.
func readDigits(fields url.Values) (code Code, ok bool) {
	for i, field := range digitFields {
		given := strings.TrimSpace(fields.Get(field))
		if given == "" {
			continue
		}
		digit := int(given[0]) - '0'
		if len(given) != 1 || digit < 1 || digit > keywords || slices.Contains(code[:], digit) {
			return Code{}, false
		}
		code[i] = digit
	}
	return code, true
}

// intercept keeps quiet about whether the answer was right, unless that ends the game.
func (m *match) intercept(answer Code) []game.Event {
	listeners := m.now.team.Other()
	if answer == m.now.Code && m.team(listeners).interceptions+1 == toEnd {
		return []game.Event{Intercepted{answer}, Revealed{Interception: true}, Finished{game.Won, listeners}}
	}
	return []game.Event{Intercepted{answer}}
}

func (m *match) result() (Finished, bool) {
	for _, side := range game.Sides {
		if m.team(side).miscommunications == toEnd {
			return Finished{game.Won, side.Other()}, true
		}
	}
	if len(m.past) < maxTurns {
		return Finished{}, false
	}
	first, second := m.teams[0], m.teams[1]
	switch lead := cmp.Or(first.interceptions-second.interceptions, second.miscommunications-first.miscommunications); {
	case lead > 0:
		return Finished{game.Won, 1}, true
	case lead < 0:
		return Finished{game.Won, 2}, true
	}
	return Finished{Outcome: game.Draw}, true
}

// standIn returns who would take an absent Encryptor's turn. There is one only
// if somebody is also there to decode.
func (m *match) standIn(table game.Table) game.Seat {
	if m.phase != phaseClues || !table.Away(m.now.Encryptor) {
		return ""
	}
	if present := slices.DeleteFunc(m.queue(m.now.team), table.Away); len(present) >= minTeam {
		return present[0]
	}
	return ""
}

func (m *match) pass(side game.Side, seat game.Seat, table game.Table, rng *rand.Rand) ([]game.Event, error) {
	next := m.standIn(table)
	if side != m.now.team || seat == m.now.Encryptor || next == "" {
		return nil, game.Refuse(game.Stale, "dc.refuse.pass")
	}
	return []game.Event{CodeDrawn{Encryptor: next, Code: drawCode(rng)}}, nil
}

func (m match) Expire() []game.Event {
	if m.phase != phaseIntercept {
		return nil
	}
	if draft := m.team(m.answering()).draft; draft.Complete() {
		return m.intercept(draft)
	}
	return m.intercept(Code{})
}

func (m match) Join(member game.Member, rng *rand.Rand) []game.Event {
	return m.keepEncryptor(Joined{member}, rng)
}

func (m match) Leave(seat game.Seat, rng *rand.Rand) []game.Event {
	return m.keepEncryptor(Left{seat}, rng)
}

// keepEncryptor follows a change of members with a new Encryptor, if clues are
// due and the change leaves nobody to write them.
func (m *match) keepEncryptor(change game.Event, rng *rand.Rand) []game.Event {
	next := m.after(change)
	if next.phase != phaseClues || game.SideOf(next.members, next.now.Encryptor) != 0 {
		return []game.Event{change}
	}
	return []game.Event{change, next.drawForNext(next.now.team, rng)}
}

func (match) End() []game.Event { return []game.Event{Finished{Outcome: game.Ended}} }
