package meaning

import (
	"math"
	"math/bits"
)

// A vector has 128 numbers of four bits each, which stand for the odd numbers from -15 to 15. generate/vectors.py writes them.
const vectorBytes = 64

// vector is a word's embedding: words of like meaning have close vectors. The zero vector is close to nothing.
type vector struct {
	packed  string
	planes  [4][2]uint64 // the same numbers, with a row for each of their bits
	inverse float32      // 1 divided by its length
}

func vectorAt(table string, row int) (v vector) {
	v.packed = table[row*vectorBytes : (row+1)*vectorBytes]
	for i := range vectorBytes {
		for bit := range v.planes {
			v.planes[bit][0] |= uint64(v.packed[i]>>(4+bit)&1) << i
			v.planes[bit][1] |= uint64(v.packed[i]>>bit&1) << i
		}
	}
	v.inverse = float32(1 / math.Sqrt(float64(v.dot(&v))))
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

func (p *point) add(v *vector, weight float64) {
	scale := float32(weight) * v.inverse
	for i := range len(v.packed) {
		p[2*i] += scale * level(v.packed[i]>>4)
		p[2*i+1] += scale * level(v.packed[i]&15)
	}
}

func level(four byte) float32 { return float32(int(four)*2 - 15) }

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

// vector rounds a point to four bits a number, as generate/vectors.py does.
func (p *point) vector() vector {
	const step = 0.335 // standard deviations between levels
	deviation := math.Sqrt(p.closeness(p) / float64(len(p)))
	if deviation == 0 {
		return vector{}
	}
	var packed [vectorBytes]byte
	for i, n := range p {
		packed[i/2] = packed[i/2]<<4 | byte(min(max(math.Floor(float64(n)/deviation/step)+8, 0), 15))
	}
	return vectorAt(string(packed[:]), 0)
}
