package views

import (
	"fmt"
	"slices"
	"strconv"

	"hushword/internal/game"
	"hushword/internal/room"
	"hushword/internal/room/access"
	"hushword/internal/room/deck"
	"hushword/internal/room/talk"
)

// Wording says how a refusal is put to a player.
type Wording struct {
	Refusal *game.Refusal
	Message string // an id in the catalogue
	Field   string // the form's field at fault, if it is one field; the refusal's Place is appended
}

// Complaint is a refusal in words.
type Complaint struct {
	Message Message
	Remarks []Message // more sentences, if the cause needs them
	Field   string
}

// Wordings holds the wording of every refusal, by its reason.
type Wordings map[string]Wording

// Complain puts a refusal into words.
func (w Wordings) Complain(refusal *game.Refusal) Complaint {
	wording, known := w[refusal.Reason]
	if !known {
		return Complaint{Message: Say("refuse.stale")}
	}
	d := refusal.Details
	complaint := Complaint{Message: Message{ID: wording.Message, Name: d.Name, Word: d.Word, Team: Team{Side: d.Team}, N: d.N, M: d.M}, Field: wording.Field}
	if d.Place != 0 {
		complaint.Field += strconv.Itoa(d.Place)
	}
	return complaint
}

// NewWordings gathers the wordings of rooms, word lists and these games, with some more.
func NewWordings(games []*Game, more []Wording) (Wordings, error) {
	all := slices.Concat(roomWordings, listWordings, more)
	for _, added := range contributions(games) {
		all = append(all, added.Wordings...)
	}
	index := make(Wordings, len(all))
	for _, wording := range all {
		if _, taken := index[wording.Refusal.Reason]; taken {
			return nil, fmt.Errorf("two refusals have the reason %q", wording.Refusal.Reason)
		}
		index[wording.Refusal.Reason] = wording
	}
	return index, nil
}

var roomWordings = []Wording{
	{game.ErrStale, "refuse.stale", ""},
	{game.ErrNotYourMove, "refuse.not-your-move", ""},
	{game.ErrNotPlaying, "refuse.not-playing", ""},
	{game.ErrNoSuchOption, "refuse.no-option", ""},

	{talk.ErrEmpty, "chat.empty", "text"},
	{talk.ErrTooLong, "refuse.too-long", "text"},
	{talk.ErrStacked, "refuse.stacked", "text"},
	{talk.ErrFull, "chat.full", "text"},
	{talk.ErrNoReaction, "talk.no-reaction", ""},
	{room.ErrTalkOff, "talk.is-off", ""},
	{room.ErrKnowsAnswer, "talk.hushed", ""},
	{room.ErrSeenKey, "refuse.seen-key", ""},

	{room.ErrStranger, "refuse.stranger", ""},
	{room.ErrNotHost, "refuse.not-host", ""},
	{access.ErrLocked, "door.locked", ""},
	{room.ErrPrivate, "door.private", ""},
	{room.ErrCrowded, "door.crowded", ""},
	{access.ErrUninvited, "invite.needed", ""},
	{access.ErrOldInvitation, "invite.old", ""},
	{access.ErrKeptOut, "door.kept-out", ""},
	{access.ErrDeniedLately, "refuse.denied-lately", ""},
	{access.ErrNotApprover, "refuse.not-approver", ""},
	{access.ErrSeenOther, "refuse.seen-other-side", ""},
	{room.ErrNotItsPlayer, "refuse.not-its-player", ""},
	{room.ErrHasSeat, "refuse.already-playing", ""},

	{room.ErrNoName, "refuse.no-name", "name"},
	{room.ErrNameTooLong, "refuse.too-long", "name"},
	{room.ErrNameTaken, "refuse.name-taken", "name"},
	{room.ErrNameHere, "refuse.name-here", "name"},
	{room.ErrNameAway, "refuse.name-away", "name"},
	{room.ErrNameStacked, "refuse.stacked", "name"},
	{room.ErrTitleTooLong, "refuse.too-long", "title"},
	{room.ErrTitleStacked, "refuse.stacked", "title"},
	{room.ErrNoAnimal, "refuse.no-option", "animal"},
	{room.ErrAnimalTaken, "animal.taken", "animal"},
	{room.ErrTeamNameTooLong, "refuse.too-long", "team-name"},
	{room.ErrTeamNameStacked, "refuse.stacked", "team-name"},
	{room.ErrTeamNameTaken, "team.name-taken", "team-name"},
	{room.ErrNoGame, "refuse.no-game", "game"},
	{deck.ErrNoList, "refuse.no-option", "language"},
	{room.ErrNoTeam, "refuse.no-team", "team"},
	{room.ErrNoPlayer, "refuse.person-left", "player"},
	{room.ErrNoSeat, "refuse.no-player", "seat"},
	{room.ErrNotAway, "refuse.not-away", "seat"},
	{room.ErrSeatsFull, "refuse.seats-full", ""},

	{room.ErrNeedPlayers, "lobby.need-players", ""},
	{room.ErrNeedTeam, "lobby.need-team", ""},
	{room.ErrNeedPerson, "computer.need-person", ""},
	{room.ErrNoComputer, "computer.none", ""},
	{deck.ErrNeedWords, "lobby.need-words", ""},
	{deck.ErrListTooFew, "lobby.need-words", "words"},
	{deck.ErrNoOwnWords, "own.none", ""},
	{deck.ErrNoWord, "guests.empty", "entry"},
	{deck.ErrWordTooLong, "refuse.too-long", "entry"},
	{deck.ErrManyWords, "guests.many", "entry"},
	{access.ErrManyClaims, "refuse.too-fast", ""},
	{room.ErrLineUpChanged, "refuse.line-up-changed", ""},
	{room.ErrWouldLoseSeat, "move.gives-up", ""},
	{room.ErrRoomFull, "refuse.room-full", ""},
	{room.ErrMatchFull, "refuse.match-full", ""},
	{access.ErrClaimGone, "refuse.claim-gone", ""},
	{access.ErrNoTransfer, "refuse.link-used", ""},
}
