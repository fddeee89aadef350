//go:build linux

package main

import (
	"fmt"
	"io"
	"math"
	"slices"
	"text/tabwriter"
)

// report prints the median of each figure over each server's runs.
func report(out io.Writer, o options, runs map[string][]result) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(table, "\tHushword\tBaseline\tFloor\tTo baseline\tTo floor\tTarget")
	for _, f := range slices.Concat(costFigures(o), sizeFigures(), checkFigures) {
		medians := map[string]float64{}
		for _, name := range []string{hushwordName, baselineName, floorName} {
			medians[name] = f.median(runs[name])
		}
		if f.notOnFloor {
			medians[floorName] = math.NaN()
		}
		if !math.IsNaN(medians[hushwordName]) {
			_, _ = fmt.Fprintln(table, f.line(medians))
		}
	}
	return table.Flush()
}

// median leaves out the runs that lack the figure, and is NaN if they all do.
func (f figure) median(runs []result) float64 {
	var values []float64
	for _, r := range runs {
		if value := f.of(r); !math.IsNaN(value) {
			values = append(values, value)
		}
	}
	if len(values) == 0 {
		return math.NaN()
	}
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}

func (f figure) line(medians map[string]float64) string {
	own, baseline, floor := medians[hushwordName], medians[baselineName], medians[floorName]
	return fmt.Sprintf("%s\t%s\t%s\t%s\t%s\t%s\t%s", f.name, f.format(own), f.format(baseline), f.format(floor),
		f.ratio(own, baseline), f.ratio(own, floor), f.target.verdict(medians))
}

func (f figure) format(value float64) string {
	if math.IsNaN(value) {
		return ""
	}
	return fmt.Sprintf("%.*f", f.decimals, value)
}

// ratio is empty for counts, which are there to be equal or zero.
func (f figure) ratio(own, other float64) string {
	if f.decimals == 0 || math.IsNaN(other) || other <= 0 {
		return ""
	}
	return fmt.Sprintf("%.2f×", own/other)
}

func (t target) verdict(medians map[string]float64) string {
	if t.atMost == 0 {
		return ""
	}
	limit, goal := t.atMost, fmt.Sprintf("at most %g", t.atMost)
	if t.times != "" {
		limit *= medians[t.times]
		goal += "× " + t.times
	}
	switch {
	case math.IsNaN(limit):
		return goal + ": not measured"
	case medians[hushwordName] <= limit:
		return goal + ": met"
	}
	return goal + ": MISSED"
}

func (o options) describe(out io.Writer, name string) {
	var rooms [len(games)]int
	for _, g := range o.plan() {
		rooms[g]++
	}
	beats := "off"
	if o.beats {
		beats = "on"
	}
	_, _ = fmt.Fprintf(out, "%s: %d phones in %d rooms of Secret Codes and %d of Decrypt for %d, heartbeats %s\n",
		name, 2*rooms[secretCodes]+o.roomSize*rooms[decrypt], rooms[secretCodes], rooms[decrypt], o.roomSize, beats)
}
