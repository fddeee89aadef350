package quota

import (
	"context"
	"net/netip"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestAFloodedMutexDelaysAnotherAddressByOneTurn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const work, patience = 80 * time.Millisecond, 5 * time.Second
		var mutex FairMutex
		inside, served := 0, 0
		use := func(addr string) error {
			ctx, cancel := context.WithTimeout(t.Context(), patience)
			defer cancel()
			if err := mutex.Lock(ctx, netip.MustParseAddr(addr)); err != nil {
				return err
			}
			defer mutex.Unlock()
			inside++
			time.Sleep(work)
			if inside > 1 {
				t.Error("two held the mutex at once")
			}
			inside--
			served++
			return nil
		}
		var flood sync.WaitGroup
		for range 400 {
			flood.Go(func() { _ = use("192.0.2.1") }) // Most of them give up.
		}
		synctest.Wait()
		for range 10 {
			began := time.Now()
			if err := use("192.0.2.2"); err != nil || time.Since(began) > 3*work {
				t.Errorf("the other address took %v: %v", time.Since(began), err)
			}
		}
		flood.Wait()
		if want := int(patience/work) + 1; served != want {
			t.Errorf("%d were served, want %d", served, want)
		}
		if err := use("192.0.2.1"); err != nil {
			t.Error("those who gave up have left the mutex locked")
		}
	})
}
