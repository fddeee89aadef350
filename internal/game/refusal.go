package game

// Refusal is the one error that players meet. What was refused changed nothing.
// Each package declares its own refusals as variables, and the views word them.
type Refusal struct {
	Kind   Kind
	Reason string // for logs and tests; no two refusals share one
	Details
}

// Details are the facts that explain one refusal. Each refusal says which of them it sets.
type Details struct {
	Name, Word string
	By         Seat // a player, whose Name the room fills in
	Team       Side
	N, M       int
	Place      int // which of several like inputs is at fault, counting from 1
}

// Kind is the broad class of a refusal.
type Kind int

// The kinds of refusal.
const (
	Invalid     Kind = iota // what was typed or chosen is not allowed
	Stale                   // the moment for this has passed, or has not come
	Forbidden               // this is not the caller's to do
	NotFound                // there is no such room or link
	TooLarge                // the input is past a size limit
	Limited                 // too much of something; N says how many seconds to wait
	Unavailable             // the server could not store or read something
)

// NewRefusal declares a refusal.
func NewRefusal(kind Kind, reason string) *Refusal { return &Refusal{Kind: kind, Reason: reason} }

// With returns the same refusal with details.
func (r *Refusal) With(details Details) *Refusal { return &Refusal{r.Kind, r.Reason, details} }

// Error leaves the details out: they may be secrets, and errors get logged.
func (r *Refusal) Error() string { return "refused: " + r.Reason }

// Is lets errors.Is match a refusal whatever its details.
func (r *Refusal) Is(target error) bool {
	other, ok := target.(*Refusal)
	return ok && other.Reason == r.Reason
}

// The refusals that every game has.
var (
	ErrStale        = NewRefusal(Stale, "the game has moved on")
	ErrNotYourMove  = NewRefusal(Forbidden, "it is somebody else's move")
	ErrNotPlaying   = NewRefusal(Forbidden, "a spectator cannot move")
	ErrNoSuchOption = NewRefusal(Invalid, "that is not one of the choices")
)
