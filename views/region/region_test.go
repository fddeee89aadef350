package region

import (
	"bytes"
	"html/template"
	"strconv"
	"strings"
	"testing"
)

const source = `{{define "outer"}}<div>{{.Title}}{{draw $ .Parts}}</div>{{end}}` +
	`{{define "text"}}<p>{{ran}}{{.}}</p>{{end}}{{define "other"}}<b>{{.}}</b>{{end}}` +
	`{{define "feed"}}<ol>{{range .}}{{.}}{{end}}</ol>{{end}}{{define "feed-more"}}<ul>{{range .}}{{.}}{{end}}</ul>{{end}}` +
	`{{define "in-tag"}}<a title="{{draw $ .Parts}}"></a>{{end}}`

type outer struct {
	Container
	Title string
	Parts [3]Part
}

// site counts how often the template "text" has run.
type site struct {
	*testing.T
	Writer
	runs int
}

func newSite(t *testing.T) *site {
	s := &site{T: t}
	set := template.Must(template.New("").Funcs(template.FuncMap{"draw": Draw, "ran": func() string { s.runs++; return "" }}).Parse(source))
	templates := func() (*template.Template, error) { return set, nil }
	s.Writer = Writer{Tree: new(Tree), Pages: templates, Pushes: templates, Cache: new(Cache)}
	return s
}

func (s *site) writes(p Part, want string) {
	s.Helper()
	var out bytes.Buffer
	if err := s.Writer.Write(&out, p); err != nil || out.String() != want {
		s.Fatalf("wrote %q (%v), want %q", &out, err, want)
	}
}

func (s *site) show(room, text string) {
	s.Helper()
	s.Room = room
	s.Tree.Begin(Screen{})
	s.writes(Add(s.Tree, "text", text), "<p>"+text+"</p>")
}

func TestAChangePushesTheNearestRegionOrElseTheWholeView(t *testing.T) {
	s, screen := newSite(t), new(Screen)
	for _, step := range []struct{ title, inner, items, want string }{
		{"T", "<", "a", "<div>T<b>1</b><div><p>&lt;</p></div><ol>a</ol></div>"},
		{"T", "<", "a", ""},
		{"T", "x", "a", "<b>1</b><div><p>x</p></div>"},
		{"T", "x", "a b c", "<b>1</b><ul>bc</ul>"},
		{"T", "x", "b c d", "<b>1</b><ol>bcd</ol>"},
		{"U", "x", "b c d", "<div>U<b>1</b><div><p>x</p></div><ol>bcd</ol></div>"},
	} {
		s.Tree.Begin(*screen)
		first := Add(s.Tree, "other", 1)
		holder := Add(s.Tree, "outer", outer{Parts: [3]Part{AddLayout(s.Tree, "text", step.inner)}})
		root := AddLayout(s.Tree, "outer", outer{Title: step.title, Parts: [3]Part{first, holder, AddFeed(s.Tree, "feed", strings.Fields(step.items))}})
		var out bytes.Buffer
		if err := s.Update(&out, screen, root, first); err != nil || out.String() != step.want {
			t.Fatalf("%v pushed %q (%v)", step, &out, err)
		}
	}
}

func TestASharedLayoutHoldsEachViewersOwnRegions(t *testing.T) {
	s := newSite(t)
	for _, secret := range []string{"ours", "theirs"} {
		s.Tree.Begin(Screen{})
		s.writes(AddLayout(s.Tree, "outer", outer{Parts: [3]Part{Add(s.Tree, "text", secret)}}), "<div><p>"+secret+"</p></div>")
	}
}

func TestEqualFingerprintsAloneShareNothing(t *testing.T) {
	s := newSite(t)
	collide := func(p Part) Part {
		s.Tree.find(p).sum = 7
		return p
	}
	s.writes(collide(Add(s.Tree, "text", "ours")), "<p>ours</p>")
	s.writes(collide(Add(s.Tree, "text", "theirs")), "<p>theirs</p>")
	s.writes(collide(Add(s.Tree, "other", "theirs")), "<b>theirs</b>")
	s.writes(collide(Add(s.Tree, "other", 1)), "<b>1</b>")
	s.writes(collide(AddFeed(s.Tree, "feed", []string{"ours"})), "<ol>ours</ol>")
	s.writes(collide(AddFeed(s.Tree, "feed", []string{"theirs"})), "<ol>theirs</ol>")
}

func TestTheCacheIsBoundedAndKeepsWhatRoomsHaveInCommon(t *testing.T) {
	s := newSite(t)
	s.show("A", "common")
	s.show("B", "common")
	flood := func(rooms ...string) {
		for i := range 3 * commonBytes / 10_000 {
			for _, room := range rooms {
				s.show(room, strconv.Itoa(i)+strings.Repeat("x", 10_000))
			}
		}
	}
	flood("A", "A")
	s.runs = 0
	if s.show("C", "common"); s.runs != 0 {
		t.Error("one room's own HTML has crowded out what rooms have in common")
	}
	flood("A", "B")
	s.show("A", strings.Repeat("x", 2*commonBytes))
	held := 0
	for _, all := range []entries{s.Cache.recent, s.Cache.common} {
		for _, e := range all.byKey {
			held += len(e.html)
		}
	}
	if held > recentBytes+commonBytes {
		t.Errorf("the cache holds %d bytes", held)
	}
}

func TestAPartCannotBeDrawnInsideATag(t *testing.T) {
	s := newSite(t)
	err := s.Writer.Write(new(bytes.Buffer), AddLayout(s.Tree, "in-tag", outer{Parts: [3]Part{Add(s.Tree, "text", "x")}}))
	if err == nil || !strings.Contains(err.Error(), "inside a tag") {
		t.Errorf("got %v", err)
	}
}
