//go:build linux

package main

import (
	"context"
	"math/rand/v2"
	"strconv"
	"strings"
	"sync"
	"time"
)

// soloPace is far quicker than a person, so the computers have more to do than they would.
const soloPace = 10 * time.Second

// startSolos has some more phones play alone with computers, half Secret Codes and half Decrypt, until they are told to stop. Their moves are not timed.
func (c *crowd) startSolos(ctx context.Context) (stop func(), err error) {
	var rooms []*room
	for i := range c.options.solo {
		rooms = append(rooms, &room{crowd: c, game: [...]game{secretCodes, decrypt}[i%2], phones: []*phone{{}}, rng: rand.New(rand.NewPCG(c.options.seed, uint64(i)))})
	}
	if c.isFloor() { // The floor has no computers.
		rooms = nil
	}
	if err := each(ctx, rooms, setUpWidth, func(r *room) error { return r.beginAlone(ctx) }); err != nil {
		return nil, err
	}
	playing, cancel := context.WithCancel(ctx)
	var players sync.WaitGroup
	for _, r := range rooms {
		players.Go(func() {
			for sleep(playing, time.Duration(r.rng.Int64N(int64(soloPace)))); playing.Err() == nil; sleep(playing, soloPace) {
				c.faults.note(r.playAlone(ctx))
			}
		})
	}
	return func() { cancel(); players.Wait() }, nil
}

func (r *room) beginAlone(ctx context.Context) error {
	header, err := r.crowd.server.post(ctx, "/alone", "", []byte("name=Robin&game="+games[r.game].id))
	if err != nil {
		return err
	}
	r.phones[0].cookie, _, _ = strings.Cut(header.Get("Set-Cookie"), ";")
	r.path = header.Get("Hx-Redirect")
	return r.connect(ctx, r.phones[0])
}

// playAlone makes any legal move, or sends a heartbeat if there is none. Its clues are numbers, which a computer always accepts.
func (r *room) playAlone(ctx context.Context) error {
	r.mu.Lock()
	p, path, fields := r.phones[0], r.path+"/beat", []byte(nil)
	number := func() string {
		r.clues++
		return strconv.Itoa(r.clues % 100)
	}
	if by, a := r.offered(); by != nil {
		path, fields = string(p.forms[a].path), append(fields, p.forms[a].hidden...)
		switch a {
		case actClue:
			fields = add(fields, "number=1&word=", number())
		case actGuess:
			card := r.rng.IntN(cards)
			for p.closed[card] {
				card = (card + 1) % cards
			}
			fields = add(fields, "card=", strconv.Itoa(card))
		case actClues:
			fields = add(fields, "clue1=", number(), "&clue2=", number(), "&clue3=", number())
		case actAnswer:
			fields = add(fields, "digit1=1&digit2=2&digit3=3")
		}
	}
	r.mu.Unlock()
	_, err := r.crowd.server.post(ctx, path, p.cookie, fields)
	return err
}
