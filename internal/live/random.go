package live

import (
	"crypto/rand"
	"encoding/binary"
)

// cryptoSource makes every deal and code as unguessable as crypto/rand.
type cryptoSource struct{}

func (cryptoSource) Uint64() uint64 {
	var b [8]byte
	_, _ = rand.Read(b[:]) // documented never to fail
	return binary.LittleEndian.Uint64(b[:])
}
