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

// capacity is the default of --max-connections, and the memory that each connection is allowed.
type capacity struct{ connections, bytesEach int }

// Both fill the same 375 MB. A stream over HTTP/2 cannot be taken off net/http, so its phone holds about 105 KB,
// and takes 180 KB with the room that garbage collection needs. Only half of the connections may be players' streams.
var (
	plainCapacity = capacity{connections: 12000, bytesEach: 32 << 10}
	httpsCapacity = capacity{connections: 4000, bytesEach: 96 << 10}
)

func (c *serveCommand) capacity() capacity {
	if c.servesHTTPS() {
		return httpsCapacity
	}
	return plainCapacity
}

func (c *serveCommand) maxConnections() int {
	if c.MaxConnections != nil {
		return *c.MaxConnections
	}
	return c.capacity().connections
}

// connections returns --max-connections, or fewer if the process may not open that many files.
func (c *serveCommand) connections(log *slog.Logger) int {
	files, limited := openFileLimit()
	if !limited || files-reservedFiles >= c.maxConnections() {
		return c.maxConnections()
	}
	allowed := max(files-reservedFiles, minConnections)
	log.Info("the limit on open files allows fewer connections than --max-connections", "files", files, "connections", allowed)
	return allowed
}

// limitMemory sets Go's soft memory limit to what a full server needs, which is 375 MB
// by default. Go would otherwise let the heap grow to twice what is in use.
func (c *serveCommand) limitMemory() {
	const least = 256 << 20
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(max(least, int64(c.maxConnections())*int64(c.capacity().bytesEach)))
	}
}
