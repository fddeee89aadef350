//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"sync"
	"time"
)

// result is one server's measured window.
type result struct {
	*crowd
	*tally
	cpu, driverCPU time.Duration
	rss            float64 // the mean over the window
}

func steady(ctx context.Context, o options, out io.Writer) error {
	var results []result
	var faults error
	for _, s := range o.subjects() {
		r, err := measure(ctx, s, o)
		if err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
		results, faults = append(results, r), errors.Join(faults, r.faults.err())
	}
	results[0].describe(out)
	_, _ = fmt.Fprintf(out, "%g moves a second for %v, after %v of warm-up\n\n", o.rate, o.window, o.warmUp)
	return errors.Join(report(out, results), faults)
}

func measure(ctx context.Context, s subject, o options) (r result, err error) {
	if r.crowd, err = assemble(ctx, s, o); err != nil {
		return r, err
	}
	defer r.close()
	if err := r.stagger(ctx); err != nil {
		return r, err
	}
	r.drive(ctx, o.rate, o.warmUp)

	before, beforeErr := r.server.cost()
	driverBefore, driverBeforeErr := costOf(os.Getpid())
	meanRSS := watchMemory(ctx, r.server)
	r.tally = r.drive(ctx, o.rate, o.window)
	after, afterErr := r.server.cost()
	driverAfter, driverAfterErr := costOf(os.Getpid())
	r.cpu, r.driverCPU = after.cpu-before.cpu, driverAfter.cpu-driverBefore.cpu
	r.rss, err = meanRSS()
	return r, errors.Join(context.Cause(ctx), err, beforeErr, afterErr, driverBeforeErr, driverAfterErr)
}

// watchMemory samples until its result is asked for. One reading would depend
// on where the collector happened to be.
func watchMemory(ctx context.Context, p *process) (mean func() (float64, error)) {
	ctx, stop := context.WithCancel(ctx)
	var (
		watching     sync.WaitGroup
		sum, samples float64
		err          error
	)
	watching.Go(func() {
		for err == nil && (samples == 0 || ctx.Err() == nil) {
			var now cost
			now, err = p.cost()
			sum, samples = sum+now.rss, samples+1
			sleep(ctx, 250*time.Millisecond)
		}
	})
	return func() (float64, error) {
		stop()
		watching.Wait()
		return sum / samples, err
	}
}

const (
	rampFactor = 1.25
	rampSteps  = 30
	holdsP99   = 100 // milliseconds
)

// ramp needs no test of its own for falling behind: a move that waits counts from when it was due.
func ramp(ctx context.Context, o options, out io.Writer) error {
	return eachInPlay(ctx, o, func(s subject, c *crowd) error { return climb(ctx, s, c, o, out) })
}

func climb(ctx context.Context, s subject, c *crowd, o options, out io.Writer) error {
	c.describe(out)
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
	_, err := fmt.Fprintf(out, "%s %s, with a limit of %d ms on p99.\n\n", s.name, verdict, holdsP99)
	return err
}
