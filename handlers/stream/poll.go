package stream

import (
	"hash/maphash"
	"html/template"

	lru "github.com/hashicorp/golang-lru/v2"

	"hushword/views"
)

// Polls answers pages that ask for their view. It remembers each viewer's last answer, so that no view is
// built while a room is unchanged. A page is given its view's tag and never the room's revision, because
// the revision also changes with moves that the viewer may not know of.
type Polls struct {
	seed   maphash.Seed
	latest *lru.Cache[uint64, lastPoll] // by a hash of the viewer, since the viewer itself would keep its room in memory
}

type lastPoll struct {
	revision uint64
	tag      string
	seen     views.Seen
}

// Answer is the result of a poll.
type Answer struct {
	Tag  string        // identifies the current view
	HTML template.HTML // the whole view, or empty if the page already shows it
	Seen views.Seen
}

// NewPolls returns a Polls that remembers nobody.
func NewPolls() *Polls {
	const viewers = 20_000
	latest, _ := lru.New[uint64, lastPoll](viewers) // The size is valid.
	return &Polls{maphash.MakeSeed(), latest}
}

// Poll answers a page that shows the view with this tag.
func (p *Polls) Poll(v *Viewer, shownTag string) (Answer, error) {
	// The revision is read before the view, so that a change in between makes the next poll look again.
	key, revision := v.hash(p.seed), v.revision()
	if last, ok := p.latest.Get(key); ok && last.revision == revision && last.tag == shownTag {
		return Answer{Tag: last.tag, Seen: last.seen}, nil
	}
	view := v.View()
	tag, html, err := view.Poll(shownTag)
	if err != nil {
		return Answer{}, err
	}
	p.latest.Add(key, lastPoll{revision, tag, view.Seen})
	return Answer{tag, html, view.Seen}, nil
}
