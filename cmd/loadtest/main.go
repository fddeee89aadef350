//go:build linux

// Loadtest plays real games against the server at a fixed rate, then puts the
// same load on a floor: the least that a durable server with streams could do.
// It starts both itself, on loopback, and reads their costs from /proc.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"
	"time"
)

const usage = `Usage: go run ./cmd/loadtest [SCENARIO] [FLAGS]

  steady    play at a fixed rate, and compare with the floor (the default)
  restart   restart the server under its phones, which all reconnect at once

`

type options struct {
	phones, roomSize        int
	runs, solo              int
	rivalSize               int
	rate, decrypt, rival    float64
	warmUp, window, timeout time.Duration
	floor, https            bool
	binary, dir             string
	certificate             string // set by inFreshFolder
	seed                    uint64
}

type scenario func(context.Context, options, io.Writer) error

var scenarios = map[string]scenario{"steady": steady, "restart": restart}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], os.Stdout)
	stop()
	if err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "loadtest:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, out io.Writer) (err error) {
	if len(args) == 3 && args[0] == floorMode {
		return serveFloor(ctx, args[1], args[2], out)
	}
	name := "steady"
	if len(args) > 0 && !strings.HasPrefix(args[0], "-") {
		name, args = args[0], args[1:]
	}
	if scenarios[name] == nil {
		return fmt.Errorf("%q is not a scenario: see -help", name)
	}
	o, err := readOptions(args)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, o.timeout, errors.New("out of time: raise -timeout"))
	defer cancel()
	o, err = o.inFreshFolder()
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(o.dir)) }()
	if o.binary == "" {
		o.binary, err = build(ctx, o.dir)
		if err != nil {
			return err
		}
	}
	// The driver's own collections would show up as the server's latency.
	debug.SetGCPercent(400)
	_, _ = fmt.Fprintf(out, "%s on %d cores\n", name, runtime.NumCPU())
	return scenarios[name](ctx, o, out)
}

func readOptions(args []string) (o options, err error) {
	f := flag.NewFlagSet("loadtest", flag.ContinueOnError)
	f.Usage = func() {
		_, _ = io.WriteString(f.Output(), usage)
		f.PrintDefaults()
	}
	f.IntVar(&o.phones, "phones", 5000, "phones, each with a stream; rounded down to whole rooms")
	f.Float64Var(&o.rate, "rate", 500, "moves a second")
	f.Float64Var(&o.rival, "rival", 0, "the share of phones in Rival Agents")
	f.IntVar(&o.rivalSize, "rival-size", 40, "players in a room of Rival Agents, 4 to 40")
	f.Float64Var(&o.decrypt, "decrypt", 0.5, "the share of the other phones in Decrypt; the rest play Secret Codes")
	f.IntVar(&o.roomSize, "room-size", 4, "players in a Decrypt room, 4 to 12")
	f.IntVar(&o.solo, "solo", 0, "for steady, more phones that each play alone with computers meanwhile")
	f.DurationVar(&o.warmUp, "warmup", 5*time.Second, "play before measuring")
	f.DurationVar(&o.window, "duration", 20*time.Second, "the measured window")
	f.BoolVar(&o.floor, "floor", true, "measure the floor too")
	f.BoolVar(&o.https, "https", false, "play over HTTPS and HTTP/2, with one connection for each phone")
	f.StringVar(&o.binary, "binary", "", "a built server (default: build one as a release does)")
	f.IntVar(&o.runs, "runs", 3, "how often steady measures each server; it reports the medians")
	f.StringVar(&o.dir, "dir", "", "where to put the databases; use a real disk (default: the temporary folder)")
	f.Uint64Var(&o.seed, "seed", 1, "the seed of the players' choices")
	f.DurationVar(&o.timeout, "timeout", time.Hour, "give up after this long")
	if err := f.Parse(args); err != nil {
		return o, err
	}
	switch {
	case f.NArg() > 0:
		err = fmt.Errorf("unexpected %q: the scenario comes before the flags", f.Arg(0))
	case o.roomSize < 4 || o.roomSize > 12:
		err = errors.New("-room-size must be from 4 to 12")
	case o.rivalSize < 4 || o.rivalSize > 40:
		err = errors.New("-rival-size must be from 4 to 40")
	case !(o.rival >= 0 && o.rival <= 1):
		err = errors.New("-rival must be from 0 to 1")
	case !(o.decrypt >= 0 && o.decrypt <= 1):
		err = errors.New("-decrypt must be from 0 to 1")
	case !(o.rate > 0) || o.rate*o.window.Seconds() < 1:
		err = errors.New("-rate must give at least one move in -duration")
	case o.runs < 1:
		err = errors.New("-runs must be at least 1")
	case len(o.plan()) == 0:
		err = errors.New("-phones is too few for one room")
	}
	return o, err
}
