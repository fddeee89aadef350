package handlers

import (
	"sync"
	"time"

	"golang.org/x/time/rate"

	"hushword/internal/live"
)

// maxBuckets bounds one limit's memory. Past it a bucket is forgotten for each new one,
// which gains nothing for someone with that many addresses, and shuts nobody out.
const maxBuckets = 20_000

// buckets is a token bucket for each key. The zero value allows everything.
type buckets[K comparable] struct {
	rate  rate.Limit // a second
	burst int

	mu   sync.Mutex
	each map[K]*rate.Limiter
}

// take spends a token, or refuses and says how long to wait.
func (b *buckets[K]) take(key K) error { return b.spend(key, 1) }

// check refuses if take would, and spends nothing.
func (b *buckets[K]) check(key K) error { return b.spend(key, 0) }

// ifAccepted refuses if take would, and spends a token only if try succeeds.
func (b *buckets[K]) ifAccepted(key K, try func() error) error {
	if err := b.check(key); err != nil {
		return err
	}
	if err := try(); err != nil {
		return err
	}
	_ = b.take(key) // Another request may have had the last token meanwhile, but this one is done.
	return nil
}

func (b *buckets[K]) spend(key K, tokens int) error {
	if b.burst == 0 {
		return nil
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	bucket, now := b.each[key], time.Now()
	if bucket == nil {
		if tokens == 0 {
			return nil
		}
		bucket = b.add(key)
	}
	if short := float64(max(tokens, 1)) - bucket.TokensAt(now); short > 0 {
		return live.TooFast(time.Duration(short / float64(b.rate) * float64(time.Second)))
	}
	bucket.AllowN(now, tokens)
	return nil
}

func (b *buckets[K]) add(key K) *rate.Limiter {
	if b.each == nil {
		b.each = map[K]*rate.Limiter{}
	}
	for other := range b.each {
		if len(b.each) < maxBuckets {
			break
		}
		delete(b.each, other)
	}
	bucket := rate.NewLimiter(b.rate, b.burst)
	b.each[key] = bucket
	return bucket
}

// forgetIdle drops the buckets that have filled up again, which are the same as new ones.
func (b *buckets[K]) forgetIdle() {
	b.mu.Lock()
	defer b.mu.Unlock()
	for key, bucket := range b.each {
		if bucket.Tokens() >= float64(b.burst) {
			delete(b.each, key)
		}
	}
}
