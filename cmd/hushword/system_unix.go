//go:build unix

package main

import (
	"context"
	"math"
	"os"
	"os/signal"
	"syscall"
)

const (
	errAddressInUse   = syscall.EADDRINUSE
	errPortNotAllowed = syscall.EACCES
)

// openFileLimit reads the limit after Go has raised it as far as it may.
func openFileLimit() (files int, limited bool) {
	var limit syscall.Rlimit
	err := syscall.Getrlimit(syscall.RLIMIT_NOFILE, &limit)
	return int(min(limit.Cur, math.MaxInt32)), err == nil
}

// handleTerminalSignals lets the server go on when its log's pipe closes. The
// returned context ends when the terminal closes, unless the server runs under nohup.
func handleTerminalSignals(ctx context.Context) (context.Context, context.CancelFunc) {
	signal.Ignore(syscall.SIGPIPE)
	if signal.Ignored(syscall.SIGHUP) {
		return context.WithCancel(ctx)
	}
	return signal.NotifyContext(ctx, syscall.SIGHUP)
}

func enableColours(*os.File) bool { return os.Getenv("TERM") != "dumb" }
