//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"
)

// restart stops and starts each server under its phones, and times how long they all take to reconnect.
func restart(ctx context.Context, o options, out io.Writer) error {
	for _, s := range o.programs() {
		if err := inPlay(ctx, s, o, func(c *crowd) error { return timeRestart(ctx, c, out) }); err != nil {
			return err
		}
	}
	return nil
}

func timeRestart(ctx context.Context, c *crowd, out io.Writer) error {
	stopped, err := c.stop()
	if err != nil {
		return err
	}
	var before []uint32
	for _, s := range c.seats {
		before, s.phone.screen = append(before, s.phone.stateHash), screen{}
	}
	server, err := c.start(ctx)
	if err != nil {
		return err
	}
	c.server = server
	began := time.Now()
	if err := c.connect(ctx, len(c.seats)); err != nil {
		return err
	}
	back := time.Since(began)
	spent, err := server.cost()
	if err != nil {
		return err
	}
	for i, s := range c.seats {
		s.mu.Lock()
		if s.phone.stateHash != before[i] {
			err = fmt.Errorf("%s is not where it was before the restart", s.path)
		}
		s.mu.Unlock()
	}
	playOn := each(ctx, c.rooms, setUpWidth, func(r *room) error { return r.play(ctx, time.Now(), new(tally)) })
	if err := errors.Join(err, playOn, c.faults.err()); err != nil {
		return err
	}
	c.options.describe(out, c.name)
	_, err = fmt.Fprintf(out, "  SIGTERM to exit: %.0f ms\n  Start to healthy: %.0f ms\n"+
		"  Then until all %d phones had a view: %.0f ms (server CPU %.0f ms, memory %.1f MB)\n  All %d rooms played on.\n\n",
		ms(stopped), ms(server.startUp), len(c.seats), ms(back), ms(spent.cpu), spent.rss/megabyte, len(c.rooms))
	return err
}
