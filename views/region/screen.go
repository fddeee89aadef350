package region

import "bytes"

// Screen is what one browser shows, as fingerprints. The zero Screen shows nothing yet.
type Screen struct {
	layout  uint64 // of the outermost layout, and so of all that stands around the regions
	regions []uint64
}

// sum returns the fingerprint of a region, or 0 if the screen has no such region.
func (s Screen) sum(region int) uint64 {
	if region < len(s.regions) {
		return s.regions[region]
	}
	return 0
}

// Sum returns one fingerprint for the whole view, whose outermost layout is root.
func (t *Tree) Sum(root Part) uint64 {
	sum := root.sum
	for i := range t.regions {
		sum = mix(sum, t.regions[i].sum)
	}
	return sum
}

// Update writes what brings a screen up to the tree, which began with that screen. That is the whole of
// root if a layout has changed. Otherwise it is the regions that have changed, if any, after the region first.
func (w Writer) Update(out *bytes.Buffer, screen *Screen, root, first Part) error {
	regions := w.Tree.regions
	defer func() {
		screen.layout, screen.regions = root.sum, screen.regions[:0]
		for i := range regions {
			screen.regions = append(screen.regions, regions[i].sum)
		}
	}()
	if screen.layout != root.sum || len(screen.regions) != len(regions) {
		return w.Write(out, root)
	}
	var changed []*element
	for i := range regions {
		if regions[i].sum == screen.regions[i] {
			continue
		}
		if changed == nil {
			changed = append(make([]*element, 0, 16), w.Tree.find(first))
		}
		if regions[i].more != nil {
			changed = append(changed, regions[i].more)
		} else if i+1 != first.region {
			changed = append(changed, &regions[i])
		}
	}
	for _, region := range changed {
		if err := w.write(out, w.Pushes, region); err != nil {
			return err
		}
	}
	return nil
}
