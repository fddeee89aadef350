package main

import (
	"log/slog"
	"os"
	"runtime/debug"
)

const (
	// spareFiles are kept from connections, for the database, the log and the metrics.
	spareFiles = 64
	// roomsOfOneAddress is how many rooms one address may have brought into memory.
	roomsOfOneAddress = 500
)

// connections returns --max-connections, or fewer if the process may not open that many files.
func (c *serveCommand) connections(log *slog.Logger) int {
	files, limited := openFileLimit()
	if !limited || files-spareFiles >= c.MaxConnections {
		return c.MaxConnections
	}
	allowed := max(files-spareFiles, minConnections)
	log.Info("the limit on open files allows fewer connections than --max-connections", "files", files, "connections", allowed)
	return allowed
}

// limitMemory has garbage collected sooner as a full server's memory is neared, which for
// the default is 375 MB. Go would otherwise let the heap grow to twice what is in use.
func limitMemory(connections int) {
	const least, each = 256 << 20, 32 << 10
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(max(least, int64(connections)*each))
	}
}
