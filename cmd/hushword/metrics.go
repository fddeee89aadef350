package main

import (
	"bytes"
	"fmt"
	"maps"
	"net/http"
	"runtime"
	"slices"
	"sync"
	"time"

	"hushword/handlers"
)

// metrics writes Prometheus's text format itself: the official client would take
// the binary past 20 MB. No label holds a code or a name.
type metrics struct {
	site *handlers.Server

	mu       sync.Mutex
	requests map[string]*histogram // by labels
}

var bounds = [...]float64{0.001, 0.005, 0.025, 0.1, 0.5, 2.5}

type histogram struct {
	within [len(bounds)]int
	count  int
	sum    float64
}

// serveMetrics must be called before the site serves.
func serveMetrics(site *handlers.Server) http.Handler {
	m := &metrics{site: site, requests: map[string]*histogram{}}
	site.Observe = m.observe
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", m)
	return mux
}

func (m *metrics) observe(route string, status int, took time.Duration) {
	labels := fmt.Sprintf(`route=%q,status="%d"`, route, status)
	m.mu.Lock()
	defer m.mu.Unlock()
	h := m.requests[labels]
	if h == nil {
		h = &histogram{}
		m.requests[labels] = h
	}
	h.count++
	h.sum += took.Seconds()
	for i, bound := range bounds {
		if took.Seconds() <= bound {
			h.within[i]++
		}
	}
}

func (m *metrics) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	stats, err := m.site.Rooms.Stats(r.Context())
	if err != nil {
		http.Error(w, "the database does not answer", http.StatusServiceUnavailable)
		return
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	var out bytes.Buffer
	for _, metric := range []struct {
		name, kind, help string
		value            float64
	}{
		{"hushword_rooms_stored", "gauge", "Rooms in the database.", float64(stats.Stored)},
		{"hushword_rooms_loaded", "gauge", "Rooms in memory.", float64(stats.Loaded)},
		{"hushword_streams", "gauge", "Open event streams.", float64(m.site.Streams())},
		{"hushword_changes_total", "counter", "Changes stored.", float64(stats.Changes)},
		{"hushword_write_failures_total", "counter", "Changes refused because a write failed.", float64(stats.Failures)},
		{"go_goroutines", "gauge", "Goroutines that exist.", float64(runtime.NumGoroutine())},
		{"go_memstats_heap_alloc_bytes", "gauge", "Heap in use, with garbage not yet collected.", float64(memory.HeapAlloc)},
		{"go_memstats_stack_inuse_bytes", "gauge", "Goroutine stacks.", float64(memory.StackInuse)},
	} {
		fmt.Fprintf(&out, "# HELP %[1]s %s\n# TYPE %[1]s %[3]s\n%[1]s %.0[4]f\n", metric.name, metric.help, metric.kind, metric.value)
	}
	m.writeRequests(&out)
	w.Header().Set("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
	_, _ = out.WriteTo(w) // The scraper may have gone.
}

func (m *metrics) writeRequests(out *bytes.Buffer) {
	const name = "hushword_request_seconds"
	fmt.Fprintf(out, "# HELP %[1]s Time to answer a request, streams aside.\n# TYPE %[1]s histogram\n", name)
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, labels := range slices.Sorted(maps.Keys(m.requests)) {
		h := m.requests[labels]
		for i, bound := range bounds {
			fmt.Fprintf(out, "%s_bucket{%s,le=\"%g\"} %d\n", name, labels, bound, h.within[i])
		}
		fmt.Fprintf(out, "%s_bucket{%s,le=\"+Inf\"} %d\n", name, labels, h.count)
		fmt.Fprintf(out, "%[1]s_sum{%[2]s} %g\n%[1]s_count{%[2]s} %[4]d\n", name, labels, h.sum, h.count)
	}
}
