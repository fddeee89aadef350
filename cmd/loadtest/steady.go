//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"
	"time"
)

// result is one server's measured window. It holds nothing of the crowd, whose
// memory would otherwise burden the driver in later runs.
type result struct {
	*tally
	phones       int
	cpu          time.Duration
	rss, idleRSS float64 // rss is the mean over the window
	pushes       pushSizes
}

func (r result) cpuPerMove() float64 { return ms(r.cpu) / float64(r.played()) }

func (r result) kilobytesPerPhone() float64 {
	return (r.rss - r.idleRSS) / float64(r.phones) / kilobyte
}

// steady plays at a fixed rate on each server in turn, several times over, and reports the medians.
func steady(ctx context.Context, o options, out io.Writer) error {
	o.describe(out, "Load")
	_, _ = fmt.Fprintf(out, "%g moves a second for %v, after %v of warm-up\n\n", o.rate, o.window, o.warmUp)
	runs := map[string][]result{}
	var faults error // A median would hide the faults of one run.
	for run := range o.runs {
		fresh, err := o.inFreshFolder()
		if err != nil {
			return err
		}
		for _, s := range takeTurns(fresh.programs(), run) {
			err := inPlay(ctx, s, o, func(c *crowd) error {
				r, err := measure(ctx, c)
				if err != nil {
					return err
				}
				runs[s.name] = append(runs[s.name], r)
				if err := c.faults.err(); err != nil {
					faults = errors.Join(faults, fmt.Errorf("%s, run %d: %w", s.name, run+1, err))
				}
				_, err = fmt.Fprintf(out, "Run %d, %s: %.3f ms of CPU a move, p99 %.2f ms, %.1f KB a phone\n",
					run+1, s.name, r.cpuPerMove(), percentile(r.arrivals, 99), r.kilobytesPerPhone())
				return err
			})
			if err != nil {
				return err
			}
		}
	}
	_, _ = fmt.Fprintf(out, "\nMedians of %d:\n", o.runs)
	return errors.Join(report(out, runs), faults)
}

// takeTurns lets another server go first in each run, so that a machine that drifts favours none.
func takeTurns(programs []program, run int) []program {
	first := run % len(programs)
	return slices.Concat(programs[first:], programs[:first])
}

func measure(ctx context.Context, c *crowd) (result, error) {
	o := c.options
	stopSolos, err := c.startSolos(ctx)
	if err != nil {
		return result{}, err
	}
	defer stopSolos()
	c.drive(ctx, o.rate, o.warmUp)

	before, beforeErr := c.server.cost()
	meanRSS := watchMemory(ctx, c.server)
	moves := c.drive(ctx, o.rate, o.window)
	after, afterErr := c.server.cost()
	rss, rssErr := meanRSS()
	return result{
		tally: moves, phones: len(c.seats), pushes: c.sizes.soFar(),
		cpu: after.cpu - before.cpu, rss: rss, idleRSS: c.idle.rss,
	}, errors.Join(context.Cause(ctx), rssErr, beforeErr, afterErr)
}

// watchMemory samples the resident size until its mean is asked for. A single
// reading would depend on when garbage was last collected.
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
