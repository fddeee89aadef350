package main

import (
	"fmt"
	"net/http"
	"runtime"
	"time"

	"github.com/VictoriaMetrics/metrics"

	"hushword/handlers"
)

// requestBuckets are the upper bounds of the histogram of requests, in seconds.
var requestBuckets = []float64{0.001, 0.005, 0.025, 0.1, 0.5, 2.5}

// siteMetrics answers Prometheus. No label holds a room code or a name.
type siteMetrics struct {
	site     *handlers.Server
	requests *metrics.Set
}

// serveMetrics must be called before the site serves.
func serveMetrics(site *handlers.Server) http.Handler {
	metrics.ExposeMetadata(true) // The library leaves out each metric's type unless asked.
	m := siteMetrics{site: site, requests: metrics.NewSet()}
	site.Observe = m.observeRequest
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", m)
	return mux
}

func (m siteMetrics) observeRequest(route string, status int, took time.Duration) {
	series := fmt.Sprintf(`hushword_request_seconds{route=%q,status="%d"}`, route, status)
	m.requests.GetOrCreatePrometheusHistogramExt(series, requestBuckets).Update(took.Seconds())
}

func (m siteMetrics) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	stats, err := m.site.Rooms.Stats(r.Context())
	if err != nil {
		http.Error(w, "the database does not answer", http.StatusServiceUnavailable)
		return
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)

	w.Header().Set("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
	metrics.WriteGaugeUint64(w, "hushword_rooms_stored", uint64(stats.Stored))
	metrics.WriteGaugeUint64(w, "hushword_rooms_loaded", uint64(stats.Loaded))
	metrics.WriteGaugeUint64(w, "hushword_streams", uint64(m.site.Streams()))
	metrics.WriteCounterUint64(w, "hushword_changes_total", uint64(stats.Changes))
	metrics.WriteCounterUint64(w, "hushword_write_failures_total", uint64(stats.Failures))
	metrics.WriteGaugeUint64(w, "go_goroutines", uint64(runtime.NumGoroutine()))
	metrics.WriteGaugeUint64(w, "go_memstats_heap_alloc_bytes", memory.HeapAlloc)
	metrics.WriteGaugeUint64(w, "go_memstats_stack_inuse_bytes", memory.StackInuse)
	m.requests.WritePrometheus(w)
}
