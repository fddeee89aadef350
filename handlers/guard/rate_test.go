package guard

import "testing"

func TestALimitRemembersOnlySoManyAddresses(t *testing.T) {
	limit := Rate[int]{perSecond: 0.001, burst: 1}
	for key := range maxBuckets + 100 {
		if err := limit.Take(key); err != nil {
			t.Fatal(err)
		}
	}
	if len(limit.buckets) != maxBuckets || limit.Take(maxBuckets+99) == nil {
		t.Errorf("it has %d buckets, and must still limit the newest", len(limit.buckets))
	}
}
