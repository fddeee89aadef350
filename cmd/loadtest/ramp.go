//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"io"
)

const (
	rampFactor = 1.25
	rampSteps  = 30
	holdsP99   = 100 // milliseconds
)

// ramp needs no test of its own for falling behind: a move that waits counts from when it was due.
func ramp(ctx context.Context, o options, out io.Writer) error {
	return eachInPlay(ctx, o, func(c *crowd) error { return climb(ctx, c, o, out) })
}

func climb(ctx context.Context, c *crowd, o options, out io.Writer) error {
	o.describe(out, c.name)
	c.drive(ctx, o.rate, o.warmUp)
	verdict := "did not hold the first rate"
	for step, rate := 0, o.rate; step < rampSteps; step, rate = step+1, rate*rampFactor {
		t := c.drive(ctx, rate, o.step)
		if err := errors.Join(context.Cause(ctx), c.faults.err()); err != nil {
			return err
		}
		p99 := percentile(t.arrivals, 99)
		_, _ = fmt.Fprintf(out, "%7.0f moves a second: p50 %.1f ms, p99 %.1f ms, %d of %d late\n", rate, percentile(t.arrivals, 50), p99, t.late, t.scheduled)
		if p99 > holdsP99 {
			break
		}
		verdict = fmt.Sprintf("held %.0f moves a second", rate)
	}
	_, err := fmt.Fprintf(out, "%s %s, with a limit of %d ms on p99.\n\n", c.name, verdict, holdsP99)
	return err
}
