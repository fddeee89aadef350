package room

import (
	"cmp"
	"slices"

	"hushword/internal/room/access"
	"hushword/internal/room/clock"
	"hushword/internal/room/talk"
)

// Observe builds, up from nothing, what one browser may know.
func (s *State) Observe(caller access.Caller) *Observation {
	a, o := s.asker(caller), s.observeRoom()
	switch {
	case a.me != nil:
		o.You = s.people.Get(a.me.Seat)
		s.observeInside(o)
		a.observeAsPlayer(o)
		a.observeWaysIn(o)
	case s.kind().Private:
		o = s.observePrivate()
	case a.uninvited():
		o = a.observeUninvited()
	default:
		o.Title = s.settings.Title
		o.Door = &DoorSign{Shut: a.shut(), MayAsk: s.settings.Door.MayAsk(a.session()), NoSeat: !s.running() && s.sideForPerson() == 0}
		a.observeWaysIn(o)
	}
	o.May, o.Notice = May{a}, a.notice()
	if o.May.To(TakeBack{}) {
		former := s.settings.FormerHosts[s.settings.FormerHosts.index(a.session())]
		o.LostRole = LostRole{To: former.To, WithSeat: former.Seat != o.You.Seat && former.To == ""}
	}
	return o
}

// ObservePublic returns the facts that anyone in the room may know.
func (s *State) ObservePublic() *Observation {
	o := s.observeRoom()
	s.observeInside(o)
	o.Talk = TableTalk{Reactions: s.tableTalk.LatestReactions(reactionsOnTelevision), Off: s.settings.Talk.Off}
	return o
}

// ObserveOnTelevision is ObservePublic, but for a private room only in its own player's browser,
// and for a named room only in a browser that has been let in.
func (s *State) ObserveOnTelevision(caller access.Caller) *Observation {
	var o *Observation
	switch a := s.asker(caller); {
	case s.kind().Private && a.me == nil:
		o = s.observePrivate()
	case !a.mayTelevise():
		o = a.observeUninvited()
		o.Door.Shut, o.Door.MayAsk = nil, May{a}.To(AskToTelevise{})
	default:
		o = s.ObservePublic()
		o.Invitation = s.InvitationFor(caller, true)
	}
	return o
}

// observePrivate is all that anyone outside a private room learns of it.
func (s *State) observePrivate() *Observation {
	return &Observation{Game: s.game, Kind: Kind{Private: true}, Door: &DoorSign{Shut: ErrPrivate}}
}

func (s *State) observeRoom() *Observation {
	return &Observation{
		Game: s.game, Kind: s.kind(), Match: s.settings.Match, Status: s.status, Host: s.settings.Host, Locked: s.settings.Door.Locked, People: s.people,
		TeamNames: s.settings.TeamNames,
	}
}

// observeInside adds what a stranger at the door is not shown.
func (s *State) observeInside(o *Observation) {
	o.Title, o.HostAbsent = s.settings.Title, s.isAbsent(s.settings.Host)
	o.Language, o.UnlistedWords = s.language(), s.dealer().PlaysUnlistedWords()
	if !s.inLobby() {
		o.Played, o.Daily = s.match.Observe(o.You.Seat, s.table()), s.settings.Daily
		o.Clock, o.Timed = s.settings.Clock.Face(), s.settings.Timers != clock.Timers{}
	}
	if s.running() {
		return
	}
	o.Next = &Next{
		Missing: s.missing(s.players.sizes()), Absentees: s.absentees(), Full: s.sideForPerson() == 0,
		Shuffles: s.settings.Shuffles, NewcomersSum: s.newcomersSum(), Again: s.settings.Again,
		Games: s.games, RoleHolders: s.roleHoldersAmong(s.players.sides()), Options: s.options, Timers: s.settings.Timers, Tallies: s.settings.Tallies,
		Summary: s.dealer().Summary(o.You.Seat), Challenge: s.challenge(),
	}
	if s.game.Compete && s.HasComputers() {
		o.Next.Strength = s.strength()
	}
}

func (a asker) observeAsPlayer(o *Observation) {
	seat, settings := a.me.Seat, &a.settings
	o.Announcements, o.From = a.unread(), settings.Lesson.From
	o.Previous = Previous{settings.Previous.Match, settings.Previous.Outcomes[seat]}
	o.Transfer = settings.Door.TransferToken(seat, a.caller)
	o.Computers = Computers{a.sidesForComputer(), a.seatsForStandIn()}
	o.Arrivals, o.Invitation = settings.Arrivals, a.InvitationFor(a.caller, false)
	if o.InChat = a.inChat(); o.InChat {
		o.Chat = a.chats[a.chatSide()-1]
	}
	o.Talk = TableTalk{Chat: a.tableTalk, Hushed: a.hushed(), Off: settings.Talk.Off}
	if hidden := a.sealedFrom(a.me).Line - settings.Talk.Dropped; hidden > 0 {
		o.Talk.Chat = talk.ChatOf(a.tableTalk.Lines[hidden:])
	}
	if a.playedToTheEnd() {
		o.Sharing = Sharing{settings.Link, settings.Withdrawn}
	}
	if a.isHost() {
		o.Watchers = len(a.players.seats(a.onlyWatches))
	}
	if a.isHost() && a.inLobby() {
		o.Next.Summary = a.dealer().HostsSummary(seat, a.excerpt)
	}
	if settings.Door.Claims != nil {
		o.Claims = a.claimsToAnswer()
	}
}

// claimsToAnswer puts rival claims to one seat together.
func (a asker) claimsToAnswer() (open []OpenClaim) {
	inside := a.inside()
	for _, claim := range a.settings.Door.Claims {
		if slices.Contains(inside.Approvers(claim), a.me.Seat) {
			claimant, _ := a.SeatOf(claim.Session)
			asked := OpenClaim{ID: claim.ID, Seat: claim.Seat, Side: claim.Side, Claimant: claimant, Name: claim.Name, Television: claim.Television, Check: claim.Check}
			if claim.Side != 0 && a.makesWayOn(claim.Side) != nil {
				asked.Replaces = a.makesWayOn(claim.Side).Seat
			}
			open = append(open, asked)
		}
	}
	slices.SortStableFunc(open, func(a, b OpenClaim) int { return cmp.Compare(a.Seat, b.Seat) })
	return open
}

// observeWaysIn adds the viewer's claim, or else the seats and sides that they may ask for.
func (a asker) observeWaysIn(o *Observation) {
	o.Claimable, o.OpenSides = a.claimable(), a.openSides()
	if claim := a.settings.Door.ClaimBy(a.session()); claim.ID != 0 {
		inside := a.inside()
		o.Pending = &Pending{Approvers: inside.Approvers(claim), Check: claim.Check}
		if o.Pending.Approvers == nil {
			o.Pending.Needed = inside.AbsentApprovers(claim)
		}
	}
}
