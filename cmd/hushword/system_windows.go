package main

import (
	"context"
	"os"

	"golang.org/x/sys/windows"
)

// On Windows, syscall.EADDRINUSE is a number that Go made up and no call returns.
const (
	errAddressInUse   = windows.WSAEADDRINUSE
	errPortNotAllowed = windows.WSAEACCES
)

func openFileLimit() (files int, limited bool) { return 0, false }

// handleTerminalSignals has nothing to add: Go reports a closing console as SIGTERM.
func handleTerminalSignals(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithCancel(ctx)
}

// enableColours reports false for old consoles, which would print the escape codes. Their background is black anyway.
func enableColours(terminal *os.File) bool {
	var mode uint32
	console := windows.Handle(terminal.Fd())
	if err := windows.GetConsoleMode(console, &mode); err != nil {
		return false
	}
	return windows.SetConsoleMode(console, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}
