package game

// Message is a sentence that has no language yet: the id of a catalogue entry
// and the values of its placeholders {name}, {word}, {team}, {game}, {n} and {m}.
// N chooses the plural form.
type Message struct {
	ID   string `json:"id"`
	Name string `json:"name,omitempty" hole:""`
	Word string `json:"word,omitempty" hole:""`
	Team Side   `json:"team,omitempty"`
	Game string `json:"game,omitempty"`
	N    int    `json:"n,omitempty"`
	M    int    `json:"m,omitempty"`
}

// Say returns the message with this id and no values.
func Say(id string) Message { return Message{ID: id} }

// Reason is the kind of a refusal.
type Reason int

// The kinds of refusal.
const (
	Invalid     Reason = iota // what was typed or chosen is not allowed
	Stale                     // the moment for this has passed, or has not come
	Forbidden                 // this is not the caller's to do
	NotFound                  // there is no such room or link
	TooLarge                  // the input is past a size limit
	Limited                   // too much of something; Message.N says how many seconds to wait
	Unavailable               // the server could not store or read something
)

// Refusal is the one error that players read. A refused action changed nothing.
type Refusal struct {
	Reason  Reason
	Field   string // the form field at fault, if it is one field
	Message Message
	Remarks []Message // more sentences, if the cause needs them
}

// Error gives only the id: the values may be secrets, and errors get logged.
func (r *Refusal) Error() string { return "refused: " + r.Message.ID }

// Refuse returns a refusal whose message has no values.
func Refuse(reason Reason, id string) error {
	return &Refusal{Reason: reason, Message: Say(id)}
}

// Reject refuses what was typed into a field.
func Reject(field string, m Message) error {
	return &Refusal{Reason: Invalid, Field: field, Message: m}
}

// ErrStale refuses a form that was drawn for an earlier moment.
var ErrStale = Refuse(Stale, "refuse.stale")
