//go:build linux

package main

import (
	"errors"
	"slices"
	"strconv"
)

// The players peek at each other's phones, and then err on purpose. These odds
// give games of every length, many of which reach their last round.
const (
	findsAgent = 0.85
	decodes    = 0.9
	intercepts = 0.08
	clueNumber = 2
)

var (
	clueWords = []string{"lighthouse", "frozen", "orchestra", "midnight", "harvest", "velvet", "expedition", "thunder"}
	errStuck  = errors.New("no phone is offered a move")
)

// choose returns the next move: who makes it, where it goes and its fields. It needs r.mu.
func (r *room) choose() (by *phone, path string, fields []byte, err error) {
	if r.crowd.isFloor() {
		r.fields = r.appendClue(append(r.fields[:0], "match=1&step=1&number=2&word="...))
		return r.phones[r.played%len(r.phones)], r.path + "/move", r.fields, nil
	}
	by, a := r.offered()
	if by == nil {
		return nil, "", nil, errStuck
	}
	if a == actGuess && r.guesses >= clueNumber && by.forms[actStop].offered {
		a = actStop
	}
	r.fields = append(r.fields[:0], by.forms[a].hidden...)
	fields = r.fields
	switch a {
	case actClue:
		r.guesses = 0
		fields = r.appendClue(add(fields, "number=", strconv.Itoa(clueNumber), "&word="))
	case actGuess:
		r.guesses++
		fields = add(fields, "card=", strconv.Itoa(r.pickCard(by)))
	case actClues:
		r.code = append(r.code[:0], by.code...)
		for _, name := range [...]string{"clue1=", "clue2=", "clue3="} {
			fields = add(r.appendClue(add(fields, name)), "&")
		}
	case actAnswer:
		fields = r.appendAnswer(fields, by)
	}
	r.fields = fields
	return by, string(by.forms[a].path), fields, nil
}

// offered lets teammates take turns: of those who could move, it picks who has waited longest.
func (r *room) offered() (by *phone, a action) {
	for _, p := range r.phones {
		i := slices.IndexFunc(p.forms[:], func(f form) bool { return f.offered })
		if i >= 0 && (by == nil || p.lastMove < by.lastMove) {
			by, a = p, action(i)
		}
	}
	return by, a
}

// appendClue numbers its word, so that it is never on the board, a keyword or a repeat.
func (r *room) appendClue(fields []byte) []byte {
	r.clues++
	return strconv.AppendInt(add(fields, clueWords[r.rng.IntN(len(clueWords))]), int64(r.clues), 10)
}

func (r *room) pickCard(guesser *phone) (card int) {
	giver, wanted := r.keyFor(guesser)
	if r.rng.Float64() > findsAgent {
		wanted = bystander
	}
	for i, role := range giver.key {
		if guesser.closed[i] {
			continue
		}
		card = i
		if role == wanted {
			break
		}
	}
	return card
}

// keyFor returns a phone with the key that decides a guess, and the role on it that the guesser is after.
func (r *room) keyFor(guesser *phone) (giver *phone, wanted role) {
	if r.game == secretCodes {
		return r.phones[1-slices.Index(r.phones, guesser)], agent
	}
	holdsKey := func(p *phone) bool { return slices.Contains(p.key[:], assassin) }
	return r.phones[slices.IndexFunc(r.phones, holdsKey)], [...]role{1: team1, 2: team2}[guesser.turn]
}

func (r *room) appendAnswer(fields []byte, by *phone) []byte {
	odds, shift := decodes, 0
	if by.in("intercept") {
		odds = intercepts
	}
	if r.rng.Float64() > odds {
		shift = 1
	}
	for i := range r.code {
		fields = append(add(fields, "digit", strconv.Itoa(i+1), "="), r.code[(i+shift)%len(r.code)], '&')
	}
	return fields
}
