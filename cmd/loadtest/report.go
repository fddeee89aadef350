//go:build linux

package main

import (
	"fmt"
	"io"
	"text/tabwriter"
)

const (
	kilobyte = 1 << 10
	megabyte = 1 << 20
)

// row is one figure. Its target is a multiple of the floor's figure, or a limit of its own.
type row struct {
	name         string
	decimals     int
	of           func(result) float64
	times, limit float64
	ownOnly      bool // the floor has no such figure
}

var rows = []row{
	{name: "CPU per move, ms", decimals: 3, times: 2, of: func(r result) float64 { return ms(r.cpu) / float64(r.played()) }},
	{name: "Tap to other phone, p50, ms", decimals: 2, of: func(r result) float64 { return percentile(r.arrivals, 50) }},
	{name: "Tap to other phone, p99, ms", decimals: 2, times: 2, of: func(r result) float64 { return percentile(r.arrivals, 99) }},
	{name: "Tap to other phone, max, ms", decimals: 2, of: func(r result) float64 { return percentile(r.arrivals, 100) }},
	{name: "Memory per phone, KB", decimals: 1, times: 1.3, of: func(r result) float64 { return (r.rss - r.idle.rss) / float64(len(r.seats)) / kilobyte }},
	{name: "Memory under load, MB", decimals: 1, of: func(r result) float64 { return r.rss / megabyte }},
	{name: "Idle memory, MB", decimals: 1, limit: 25, of: func(r result) float64 { return r.idle.rss / megabyte }},
}

var checkRows = []row{
	{name: "Moves scheduled", of: func(r result) float64 { return float64(r.scheduled) }},
	{name: "Moves that reached every phone", of: func(r result) float64 { return float64(r.played()) }},
	{name: fmt.Sprintf("Moves posted over %v late", lateAfter), of: func(r result) float64 { return float64(r.late) }},
	{name: "Refusals", of: func(r result) float64 { return float64(r.faults.refused) }},
	{name: "Errors", of: func(r result) float64 { return float64(r.faults.failed) }},
	{name: "Driver's delay in posting, p50, ms", decimals: 2, of: func(r result) float64 { return percentile(r.lags, 50) }},
	{name: "Driver's delay in posting, p99, ms", decimals: 2, of: func(r result) float64 { return percentile(r.lags, 99) }},
	{name: "Driver's CPU per move, ms", decimals: 3, of: func(r result) float64 { return ms(r.driverCPU) / float64(r.played()) }},
}

func sizeRows(s *sizes) (all []row) {
	for g, kinds := range s.of {
		for kind, size := range kinds {
			if size.count == 0 {
				continue
			}
			name := games[g].name + " " + pushNames[kind]
			mean := row{name: name + ", mean, KB", decimals: 2, ownOnly: true, of: func(result) float64 { return float64(size.total) / float64(size.count) / kilobyte }}
			largest := row{name: name + ", largest, KB", decimals: 2, ownOnly: true, of: func(result) float64 { return float64(size.largest) / kilobyte }}
			if kind == update {
				largest.limit = 8
			}
			all = append(all, mean, largest)
		}
	}
	return all
}

// report prints Hushword's result, beside the floor's if there is one.
func report(out io.Writer, results []result) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(table, "\tHushword\tFloor\tRatio\tTarget")
	for _, group := range [][]row{rows, sizeRows(&results[0].sizes), checkRows} {
		for _, r := range group {
			_, _ = fmt.Fprintln(table, r.line(results))
		}
	}
	return table.Flush()
}

func (r row) line(results []result) string {
	own := r.of(results[0])
	var floor, ratio, target string
	if len(results) > 1 && !r.ownOnly {
		base := r.of(results[1])
		if floor = fmt.Sprintf("%.*f", r.decimals, base); r.decimals > 0 && base > 0 {
			ratio = fmt.Sprintf("%.2f×", own/base)
		}
		if r.times > 0 {
			target = fmt.Sprintf("at most %g×: %s", r.times, verdict(own <= r.times*base))
		}
	}
	if r.limit > 0 {
		target = fmt.Sprintf("at most %g: %s", r.limit, verdict(own <= r.limit))
	}
	return fmt.Sprintf("%s\t%.*f\t%s\t%s\t%s", r.name, r.decimals, own, floor, ratio, target)
}

func verdict(met bool) string {
	if met {
		return "met"
	}
	return "MISSED"
}

func (c *crowd) describe(out io.Writer) {
	var rooms [len(games)]int
	for _, r := range c.rooms {
		rooms[r.game]++
	}
	beats := "off"
	if c.options.beats {
		beats = "on"
	}
	_, _ = fmt.Fprintf(out, "%s: %d phones in %d rooms of Secret Codes and %d of Decrypt for %d, heartbeats %s\n",
		c.name, len(c.seats), rooms[secretCodes], rooms[decrypt], c.options.roomSize, beats)
}
