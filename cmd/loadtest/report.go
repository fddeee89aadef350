//go:build linux

package main

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"text/tabwriter"
)

const (
	kilobyte = 1 << 10
	megabyte = 1 << 20
)

// figure is one row of the report.
type figure struct {
	name     string
	decimals int
	of       func(result) float64 // NaN if the run has no such figure
}

var figures = slices.Concat(costFigures, sizeFigures(), driverFigures)

var costFigures = []figure{
	{"CPU per move, ms", 3, result.cpuPerMove},
	{"Tap to other phone, p50, ms", 2, func(r result) float64 { return percentile(r.arrivals, 50) }},
	{"Tap to other phone, p99, ms", 2, func(r result) float64 { return percentile(r.arrivals, 99) }},
	{"Tap to other phone, max, ms", 2, func(r result) float64 { return percentile(r.arrivals, 100) }},
	{"Memory per phone, KB", 1, result.kilobytesPerPhone},
	{"Memory under load, MB", 1, func(r result) float64 { return r.rss / megabyte }},
	{"Idle memory, MB", 1, func(r result) float64 { return r.idleRSS / megabyte }},
}

// driverFigures show whether the driver delivered the load that it was asked for.
var driverFigures = []figure{
	{"Moves scheduled", 0, func(r result) float64 { return float64(r.scheduled) }},
	{"Moves that reached every phone", 0, func(r result) float64 { return float64(r.played()) }},
	{"Driver's delay in posting, p99, ms", 2, func(r result) float64 { return percentile(r.lags, 99) }},
}

func sizeFigures() (all []figure) {
	for g := range games {
		for kind, push := range pushNames {
			name := games[g].name + " " + push
			all = append(all,
				figure{name + ", mean, KB", 2, func(r result) float64 { return r.pushes[g][kind].meanKilobytes() }},
				figure{name + ", largest, KB", 2, func(r result) float64 { return r.pushes[g][kind].largestKilobytes() }})
		}
	}
	return all
}

// report prints the median of each figure over each server's runs.
func report(out io.Writer, runs map[string][]result) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintf(table, "\t%s\t%s\n", hushwordName, floorName)
	for _, f := range figures {
		if own := f.median(runs[hushwordName]); own != "" {
			_, _ = fmt.Fprintf(table, "%s\t%s\t%s\n", f.name, own, f.median(runs[floorName]))
		}
	}
	return table.Flush()
}

// median leaves out the runs that lack the figure, and is empty if they all do.
func (f figure) median(runs []result) string {
	var values []float64
	for _, r := range runs {
		if value := f.of(r); !math.IsNaN(value) {
			values = append(values, value)
		}
	}
	if len(values) == 0 {
		return ""
	}
	slices.Sort(values)
	return strconv.FormatFloat((values[(len(values)-1)/2]+values[len(values)/2])/2, 'f', f.decimals, 64)
}

func (o options) describe(out io.Writer, name string) {
	var rooms [len(games)]int
	phones := 0
	for _, g := range o.plan() {
		rooms[g]++
		phones += o.playersIn(g)
	}
	_, _ = fmt.Fprintf(out, "%s: %d phones in %d rooms of Secret Codes, %d of Decrypt for %d and %d of Rival Agents for %d\n",
		name, phones, rooms[secretCodes], rooms[decrypt], o.roomSize, rooms[rivalAgents], o.rivalSize)
}
