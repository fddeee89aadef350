//go:build linux

package main

import (
	"fmt"
	"math"
)

const (
	kilobyte = 1 << 10
	megabyte = 1 << 20
)

// figure is one row of steady's report.
type figure struct {
	name       string
	decimals   int
	of         func(result) float64 // NaN if the run has no such figure
	target     target
	notOnFloor bool
}

// target is a limit on one of Hushword's figures. The zero value is none.
type target struct {
	atMost float64
	times  string // the server whose figure atMost multiplies; empty if it is in the figure's own unit
}

func costFigures(o options) []figure {
	cpu, p99 := target{1, baselineName}, target{2.5, floorName}
	// Each move in the largest rooms makes twelve views, where the floor sends the same bytes to all.
	if o.decrypt == 1 && o.roomSize == 12 {
		cpu, p99 = target{2, floorName}, target{5, floorName}
	}
	return []figure{
		{name: "CPU per move, ms", decimals: 3, target: cpu, of: result.cpuPerMove},
		{name: "Tap to other phone, p50, ms", decimals: 2, of: arrivalPercentile(50)},
		{name: "Tap to other phone, p99, ms", decimals: 2, target: p99, of: arrivalPercentile(99)},
		{name: "Tap to other phone, max, ms", decimals: 2, of: arrivalPercentile(100)},
		{name: "Memory per phone, KB", decimals: 1, target: target{1, floorName}, of: result.kilobytesPerPhone},
		{name: "Memory under load, MB", decimals: 1, of: func(r result) float64 { return r.rss / megabyte }},
		{name: "Idle memory, MB", decimals: 1, target: target{atMost: 48}, of: func(r result) float64 { return r.idleRSS / megabyte }},
	}
}

func (r result) cpuPerMove() float64 { return ms(r.cpu) / float64(r.played()) }

func (r result) kilobytesPerPhone() float64 {
	return (r.rss - r.idleRSS) / float64(r.phones) / kilobyte
}

func arrivalPercentile(p float64) func(result) float64 {
	return func(r result) float64 { return percentile(r.arrivals, p) }
}

func sizeFigures() (all []figure) {
	for g := range games {
		for kind, push := range pushNames {
			name := games[g].name + " " + push
			mean := figure{name: name + ", mean, KB", decimals: 2, notOnFloor: true}
			mean.of = func(r result) float64 { return r.pushes[g][kind].meanKilobytes() }
			largest := figure{name: name + ", largest, KB", decimals: 2, notOnFloor: true}
			largest.of = func(r result) float64 { return r.pushes[g][kind].largestKilobytes() }
			if kind == update {
				largest.target = target{atMost: 12}
			}
			all = append(all, mean, largest)
		}
	}
	return all
}

func (s size) meanKilobytes() float64 {
	if s.count == 0 {
		return math.NaN()
	}
	return float64(s.total) / float64(s.count) / kilobyte
}

func (s size) largestKilobytes() float64 {
	if s.count == 0 {
		return math.NaN()
	}
	return float64(s.largest) / kilobyte
}

// checkFigures show whether the driver delivered the load that it was asked for.
var checkFigures = []figure{
	{name: "Moves scheduled", of: func(r result) float64 { return float64(r.scheduled) }},
	{name: "Moves that reached every phone", of: func(r result) float64 { return float64(r.played()) }},
	{name: fmt.Sprintf("Moves posted over %v late", lateAfter), of: func(r result) float64 { return float64(r.late) }},
	{name: "Refusals", of: func(r result) float64 { return float64(r.refused) }},
	{name: "Errors", of: func(r result) float64 { return float64(r.failed) }},
	{name: "Driver's delay in posting, p50, ms", decimals: 2, of: func(r result) float64 { return percentile(r.lags, 50) }},
	{name: "Driver's delay in posting, p99, ms", decimals: 2, of: func(r result) float64 { return percentile(r.lags, 99) }},
	{name: "Driver's CPU per move, ms", decimals: 3, of: func(r result) float64 { return ms(r.driverCPU) / float64(r.played()) }},
}
