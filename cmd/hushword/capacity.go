package main

import (
	"log/slog"
	"os"
	"runtime/debug"
)

const (
	// reservedFiles is how many file descriptors connections must leave for the database, the log and the metrics.
	reservedFiles = 64
	// roomsPerAddress is how many rooms one address may have brought into memory.
	roomsPerAddress = 500
)

// connections returns --max-connections, or fewer if the process may not open that many files.
func (c *serveCommand) connections(log *slog.Logger) int {
	files, limited := openFileLimit()
	if !limited || files-reservedFiles >= c.MaxConnections {
		return c.MaxConnections
	}
	allowed := max(files-reservedFiles, minConnections)
	log.Info("the limit on open files allows fewer connections than --max-connections", "files", files, "connections", allowed)
	return allowed
}

// limitMemory sets Go's soft memory limit to what a full server needs, which is 375 MB
// by default. Go would otherwise let the heap grow to twice what is in use.
func limitMemory(connections int) {
	const least, each = 256 << 20, 32 << 10
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(max(least, int64(connections)*each))
	}
}
