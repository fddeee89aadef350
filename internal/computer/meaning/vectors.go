package meaning

import (
	"math"
	"math/bits"
)

// A vector has 128 numbers of four bits each, which stand for the odd numbers from -15 to 15. generate/vectors.py writes them.
const vectorBytes = 64

// vector is a word's embedding: words of like meaning have close vectors. The zero vector is close to nothing.
type vector struct {
	planes  [4][2]uint64 // the numbers, with a row for each of their bits
	inverse float32      // 1 divided by its length
}

// packed returns an entry's numbers, two to a byte, and 1 divided by their length.
func (l *Lexicon) packed(of id) (packed string, inverse float32) {
	table, at := l.vectors, (int(of)-1)*vectorBytes
	if at >= len(table) {
		table, at = l.derived, at-len(table)
	}
	if squared := l.lengths.at(int(of)); squared > 0 {
		inverse = float32(1 / math.Sqrt(float64(squared)))
	}
	return table[at : at+vectorBytes], inverse
}

func (l *Lexicon) vector(of id) (v vector) {
	const lowestBits = 0x1111111111111111 // of sixteen numbers
	var packed string
	packed, v.inverse = l.packed(of)
	for i := range vectorBytes / 8 {
		s := packed[8*i : 8*i+8]
		sixteen := uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
			uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
		for bit := range v.planes {
			v.planes[bit][i/4] |= sixteen >> bit & lowestBits << (i % 4)
		}
	}
	return v
}

// dot takes each number as ±1 ±2 ±4 ±8, with a bit for each sign. The product of two
// rows of signs is then a count of the places where they differ, which is very quick.
func (v *vector) dot(w *vector) (sum int) {
	for i := range v.planes {
		for j := range w.planes {
			differ := bits.OnesCount64(v.planes[i][0]^w.planes[j][0]) + bits.OnesCount64(v.planes[i][1]^w.planes[j][1])
			sum += (2*vectorBytes - 2*differ) << (i + j)
		}
	}
	return sum
}

// closeness is the cosine between two vectors.
func (v *vector) closeness(w *vector) float64 {
	return float64(float32(v.dot(w)) * v.inverse * w.inverse)
}

// point is a sum of vectors.
type point [2 * vectorBytes]float32

func (p *point) add(packed string, scale float32) {
	for i := range vectorBytes {
		p[2*i] += scale * float32(level(packed[i]>>4))
		p[2*i+1] += scale * float32(level(packed[i]&15))
	}
}

func level(four byte) int { return int(four)*2 - 15 }

func (p *point) normalise() {
	if length := float32(math.Sqrt(p.closeness(p))); length > 0 {
		for i := range p {
			p[i] /= length
		}
	}
}

// closeness is the cosine between two normalised points.
func (p *point) closeness(q *point) float64 {
	var sum float32
	for i := range p {
		sum += p[i] * q[i]
	}
	return float64(sum)
}
