package meaning

import (
	"encoding/binary"
	"fmt"
	"io/fs"
	"maps"
	"math"
	"slices"
)

// Compile returns each language's table. The same sources give the same bytes on any machine.
func Compile(sources fs.FS) (map[string][]byte, error) {
	tables := map[string][]byte{}
	for name := range languages {
		d, err := readDraft(sources, name)
		if err != nil {
			return nil, err
		}
		if len(d.entries) > math.MaxUint16 {
			return nil, fmt.Errorf("%s has %d words and phrases, and a table holds %d", name, len(d.entries), math.MaxUint16)
		}
		tables[name] = d.table()
	}
	return tables, nil
}

func (d *draft) table() []byte {
	var all [sections][]byte
	var spellings, links, linkedFrom, pairs, indexes [][]byte
	for _, e := range d.entries {
		if e.packed == "" && e.id != 0 {
			e.packed = d.deriveVector(e)
			all[derivedSection] = append(all[derivedSection], make([]byte, vectorBytes)...)
			copy(all[derivedSection][len(all[derivedSection])-vectorBytes:], e.packed)
		}
		spellings, links, linkedFrom = append(spellings, []byte(e.spelling)), append(links, packIDs(e.links...)), append(linkedFrom, packIDs(e.linkedFrom...))
		all[familiesSection] = append(all[familiesSection], packIDs(e.family)...)
		all[traitsSection] = append(all[traitsSection], byte(e.traits))
		all[lengthsSection] = binary.LittleEndian.AppendUint16(all[lengthsSection], squaredLength(e.packed))
	}
	for _, pair := range slices.Compact(slices.Sorted(slices.Values(d.pairs))) {
		pairs = append(pairs, []byte(pair))
	}
	for _, index := range d.indexes {
		indexes = append(indexes, packIndex(index))
	}
	all[spellingsSection], all[linksSection], all[linkedFromSection] = packList(spellings), packList(links), packList(linkedFrom)
	all[builtInSection], all[cluesSection] = packIDs(d.builtIn...), packIDs(d.clues...)
	all[pairsSection], all[indexesSection] = packList(pairs), packList(indexes)
	return packList(all[:])
}

func packIDs(entries ...*draftEntry) (packed []byte) {
	for _, e := range entries {
		var number id
		if e != nil {
			number = e.id
		}
		packed = binary.LittleEndian.AppendUint16(packed, uint16(number))
	}
	return packed
}

func packList(items [][]byte) []byte {
	offset := 4 * (len(items) + 1)
	var offsets []byte
	for _, item := range append(slices.Clip(items), nil) {
		offsets = binary.LittleEndian.AppendUint32(offsets, uint32(offset)) //nolint:gosec // A table is a few megabytes.
		offset += len(item)
	}
	return append(offsets, slices.Concat(items...)...)
}

func packIndex(index map[string]*draftEntry) []byte {
	slots := make([]*draftEntry, 2*len(index)+1)
	for _, key := range slices.Sorted(maps.Keys(index)) {
		slot := firstSlot(key, len(slots))
		for slots[slot] != nil {
			slot = (slot + 1) % len(slots)
		}
		slots[slot] = index[key]
	}
	return packIDs(slots...)
}

func squaredLength(packed string) (sum uint16) {
	for _, two := range []byte(packed) {
		high, low := level(two>>4), level(two&15)
		sum += uint16(high*high + low*low) //nolint:gosec // It is at most 450.
	}
	return sum
}

// deriveVector gives an entry that the model was not asked about the average of its associations and of the words that
// list it, or nothing if none has a vector. It sums whole numbers, which every processor rounds alike.
func (d *draft) deriveVector(e *draftEntry) string {
	const step = 0.335 // standard deviations between levels, as in generate/vectors.py
	var sum [2 * vectorBytes]int64
	add := func(other *draftEntry, rank int) {
		for i, two := range []byte(other.packed) {
			sum[2*i] += int64(level(two>>4) * 1000 / (20 + rank))
			sum[2*i+1] += int64(level(two&15) * 1000 / (20 + rank))
		}
	}
	for rank, link := range e.links {
		add(link, rank)
	}
	for _, from := range e.linkedFrom {
		add(from, slices.Index(from.links, e))
	}
	var squares int64
	for _, n := range sum {
		squares += n * n
	}
	if squares == 0 {
		return ""
	}
	deviation, packed := math.Sqrt(float64(squares)/float64(len(sum))), make([]byte, vectorBytes)
	for i, n := range sum {
		packed[i/2] = packed[i/2]<<4 | byte(min(max(math.Floor(float64(n)/deviation/step)+8, 0), 15))
	}
	return string(packed)
}
