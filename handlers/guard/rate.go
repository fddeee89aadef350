package guard

import (
	"sync"
	"time"

	"golang.org/x/time/rate"

	"hushword/internal/live"
)

// maxBuckets bounds one rate's memory. Past it, some bucket is forgotten for each new one. Refusing new keys
// would shut players out, and a client with that many addresses has fresh buckets anyway.
const maxBuckets = 20_000

// Rate limits how often something is done, with a token bucket for each key. The zero value allows everything.
type Rate[K comparable] struct {
	perSecond rate.Limit
	burst     int

	mu      sync.Mutex
	buckets map[K]*rate.Limiter
}

// Take spends a token, or refuses and says how long to wait.
func (r *Rate[K]) Take(key K) error { return r.Spend(key, 1) }

// Check refuses if Take would, and spends nothing.
func (r *Rate[K]) Check(key K) error { return r.Spend(key, 0) }

// IfAccepted refuses if Take would, and spends a token only if try succeeds.
func (r *Rate[K]) IfAccepted(key K, try func() error) error {
	if err := r.Check(key); err != nil {
		return err
	}
	if err := try(); err != nil {
		return err
	}
	_ = r.Take(key) // Another request may have had the last token meanwhile, but this one is done.
	return nil
}

// Spend is Take for any number of tokens.
func (r *Rate[K]) Spend(key K, tokens int) error {
	if r.burst == 0 {
		return nil
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	bucket, now := r.buckets[key], time.Now()
	if bucket == nil {
		if tokens == 0 {
			return nil
		}
		bucket = r.add(key)
	}
	if short := float64(max(tokens, 1)) - bucket.TokensAt(now); short > 0 {
		return live.TooFast(time.Duration(short / float64(r.perSecond) * float64(time.Second)))
	}
	bucket.AllowN(now, tokens)
	return nil
}

func (r *Rate[K]) add(key K) *rate.Limiter {
	if r.buckets == nil {
		r.buckets = map[K]*rate.Limiter{}
	}
	for other := range r.buckets {
		if len(r.buckets) < maxBuckets {
			break
		}
		delete(r.buckets, other)
	}
	bucket := rate.NewLimiter(r.perSecond, r.burst)
	r.buckets[key] = bucket
	return bucket
}

// forgetIdle drops the buckets that have filled up again, which are the same as new ones.
func (r *Rate[K]) forgetIdle() {
	r.mu.Lock()
	defer r.mu.Unlock()
	for key, bucket := range r.buckets {
		if bucket.Tokens() >= float64(r.burst) {
			delete(r.buckets, key)
		}
	}
}
