package handlers

import "testing"

func TestALimitRemembersOnlySoManyAddresses(t *testing.T) {
	limit := buckets[int]{rate: 0.001, burst: 1}
	for key := range maxBuckets + 100 {
		if err := limit.take(key); err != nil {
			t.Fatal(err)
		}
	}
	if len(limit.each) != maxBuckets || limit.take(maxBuckets+99) == nil {
		t.Errorf("it has %d buckets, and must still limit the newest", len(limit.each))
	}
}
