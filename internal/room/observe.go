package room

import (
	"cmp"
	"slices"

	"hushword/internal/game"
)

// ObservePublic returns the facts that anyone may know, for a shared screen.
func (s *State) ObservePublic() *Observation {
	o := s.observeRoom()
	s.observeInside(o)
	return o
}

// ObserveOnTelevision is ObservePublic, but for a private room only in its own player's browser.
func (s *State) ObserveOnTelevision(caller Caller) *Observation {
	if s.kind().Private && s.bySession(caller.session) == nil {
		return s.observePrivate()
	}
	return s.ObservePublic()
}

// Observe builds, up from nothing, what one browser may know.
func (s *State) Observe(caller Caller) *Observation {
	o, me := s.observeRoom(), s.bySession(caller.session)
	switch {
	case me != nil:
		o.You = s.people.Get(me.Seat)
		s.observeInside(o)
		s.observeAsPlayer(o, me, caller)
		s.observeOwnClaim(o, caller.session)
	case s.kind().Private:
		o = s.observePrivate()
	default:
		o.Door = &Door{Shut: s.shut(caller.session), MayAsk: s.mayAsk(caller.session), NoSeat: !s.running() && s.sideForPerson() == 0}
		o.May.Join = o.Door.Shut == nil
		s.observeOwnClaim(o, caller.session)
	}
	if o.Pending == nil {
		o.Notice = s.browser(caller.session).Notice
	}
	if o.May.TakeBack = s.mayTakeBack(caller.session); o.May.TakeBack {
		former := s.settings.FormerHosts[s.formerHost(caller.session)]
		o.LostRole = LostRole{To: former.To, WithSeat: former.Seat != o.You.Seat && former.To == ""}
	}
	o.May.Dismiss = o.Notice != NoNotice || o.Announcements != nil
	return o
}

func (s *State) observeRoom() *Observation {
	return &Observation{
		Game: s.game, Match: s.settings.Match, Status: s.status, Host: s.settings.Host, Kind: s.kind(), Locked: s.settings.Locked, People: s.people,
	}
}

func (s *State) listPeople() People {
	people := make(People, len(s.players))
	for i := range s.players {
		p := &s.players[i]
		people[i] = Person{
			Seat: p.Seat, Name: p.Name, Side: s.sideOf(p), NextSide: p.Side, Away: s.isAway(p.Seat), Gone: p.gone(), Wins: p.Wins,
			Computer: p.Computer, StandIn: p.Computer && isPerson(p),
		}
	}
	people.giveMarks()
	s.giveCharacters(people)
	return people
}

// observeInside adds what a stranger at the door is not shown.
func (s *State) observeInside(o *Observation) {
	if !s.inLobby() {
		o.Played, o.Clock, o.Daily = s.match.Observe(o.You.Seat, s.table()), s.observeClock(), s.settings.Daily
		o.Timed = s.settings.Timers != Timers{}
	}
	if s.running() {
		return
	}
	own := s.settings.Own
	o.Next = &Next{
		Missing: s.missing(), Absentees: s.absentees(), Full: s.sideForPerson() == 0, Shuffles: s.settings.Shuffles, NewcomersSum: s.newcomersSum(),
		Games: s.shelf.Games, Options: s.options, Timers: s.settings.Timers, Again: s.settings.Again, Tallies: s.settings.Tallies,
		Teaches: s.shelf.Computers[s.game.ID] != nil,
		Lists:   s.shelf.Library.Entries(), List: s.list(), Packs: s.packs(), Listed: s.listedCount(),
		Own: OwnWords{Count: own.Count, Use: own.Use, Edition: own.Edition}, Words: s.wordCount(), Blend: s.usualBlend(),
		GuestsAdd: s.settings.GuestsAdd, GuestWords: len(s.guestWords()),
	}
	ownCount, listedCount := s.dealableCounts()
	o.Next.Unknown = Unknown{Own: own.Count - ownCount, Listed: o.Next.Listed - listedCount}
	if s.game.Teams && s.HasComputers() {
		o.Next.Strength = s.strength()
	}
}

func (s *State) observeClock() Clock {
	switch c := s.settings.Clock; {
	case c.Timed == 0:
		return Clock{}
	case c.ticking():
		return Clock{Shown: true, Deadline: s.clockFrom.Add(c.Left)}
	default:
		return Clock{Shown: true, Paused: c.Paused || c.Held, Overtime: c.Overtime, Left: c.Left}
	}
}

func (s *State) observeAsPlayer(o *Observation, me *Player, caller Caller) {
	o.May, o.Announcements = s.offers(me), s.announcementsFor(me)
	o.Previous = Previous{s.settings.Previous.Match, s.settings.Previous.Outcomes[me.Seat]}
	o.Lesson = s.lesson()
	if s.over() && o.You.Side != 0 {
		o.Sharing = Sharing{s.settings.Link, s.settings.Withdrawn}
		o.May.Share, o.May.Unshare = s.settings.Link == "", s.settings.Link != ""
	}
	if o.May.RemoveWatchers {
		o.Watchers = Watchers{len(s.seats(s.onlyWatches)), s.settings.Arrivals}
	}
	if o.May.SetWords {
		o.Next.Own, o.Next.Excerpt, o.Next.Unknown.First = s.settings.Own, s.excerpt, s.settings.Known.Unknown
	}
	if !s.running() {
		o.Next.MyWords = s.wordsGivenBy(me)
		known := s.dealable(o.Next.MyWords)
		o.Next.Unknown.Mine = without(o.Next.MyWords, func(word string) bool { return slices.Contains(known, word) })
	}
	if o.May.AddComputer || o.May.StandIn {
		o.Computers = Computers{Sides: s.sidesForComputer(me), Seats: s.seatsForStandIn(me), Arrivals: s.settings.Arrivals}
	}
	o.Computers.LimitWords = s.playsUnlistedWords()
	if t, shown := s.transferOf(me.Seat); shown {
		o.Transfer, o.May.CancelTransfer = t.token(caller), true
	}
	for _, cl := range s.settings.Claims {
		if slices.Contains(s.approvers(cl), me.Seat) {
			claimant, _ := s.SeatOf(cl.Session)
			o.Claims = append(o.Claims, OpenClaim{ID: cl.ID, Seat: cl.Seat, Side: cl.Side, Claimant: claimant, Check: cl.Check})
		}
	}
	slices.SortStableFunc(o.Claims, func(a, b OpenClaim) int { return cmp.Compare(a.Seat, b.Seat) }) // Rivals stand together.
}

// offers asks each command's rule, and leaves out what would be refused all the same.
func (s *State) offers(me *Player) May {
	may := func(command Command) bool { return command.rule().allows(s, me) == nil }
	mayDeal := func(command Command) bool { return may(command) && s.missing() == nil }
	mayJoin := func(side game.Side) bool { return may(JoinTeam{}) && me.Side != side && s.hasRoomFor(me, side) }
	others := s.player(func(p *Player) bool { return p != me && isPerson(p) }) != nil
	return May{
		Rename: may(Rename{}), Leave: may(Leave{}), SayNew: may(SayNew{}), OfferTransfer: may(OfferTransfer{}),

		HandOver: may(HandOver{}) && others, Remove: may(Remove{}) && others,
		RemoveWatchers: may(RemoveWatchers{}), Readmit: may(Readmit{}),
		Lock: may(Lock{}), Unlock: may(Unlock{}), TakeOver: may(TakeOver{}),

		JoinTeam: [2]bool{mayJoin(1), mayJoin(2)}, Sit: may(Sit{}), Watch: may(Watch{}), Shuffle: may(Shuffle{}),
		Pick: may(Pick{}) && s.sideForPerson() != 0, Bench: may(Bench{}), Place: may(Place{}), DropAbsentees: may(DropAbsentees{}),
		SetOptions: may(SetOptions{}), SetWords: may(SetWords{}), ChoosePack: may(ChoosePack{}),
		LetGuestsAdd: may(LetGuestsAdd{}), AddWords: may(AddWords{}),

		Start: mayDeal(Start{}), Rematch: mayDeal(Rematch{}), AskRematch: may(AskRematch{}), Redeal: may(Redeal{}), End: may(End{}),
		ToLobby: may(ToLobby{}), SwitchGame: may(SwitchGame{}), Pause: may(Pause{}), Resume: may(Resume{}),

		AddComputer: may(AddComputer{}), StandIn: may(StandIn{}), Return: may(Return{}),
	}
}

// observeOwnClaim adds the viewer's claim, or else the ways into a seat that are open to them.
func (s *State) observeOwnClaim(o *Observation, session Session) {
	if cl, waiting := s.claimBy(session); waiting {
		o.Pending, o.May.Withdraw = &Pending{Approvers: s.approvers(cl), Check: cl.Check}, true
		if o.Pending.Approvers == nil {
			o.Pending.Needed = s.absentApprovers(cl)
		}
		return
	}
	if o.You.Side != 0 {
		return
	}
	if o.Door == nil && s.inLobby() {
		return
	}
	o.Claimable = s.seats(func(p *Player) bool {
		return s.mayClaim(session, p)
	})
	for _, side := range game.Sides {
		if o.Door == nil && s.open(side) && s.mayAsk(session) && !s.barred(session, side) {
			o.OpenSides = append(o.OpenSides, side)
		}
	}
	o.May.Claim, o.May.Enter = o.Claimable != nil, o.OpenSides != nil
}
