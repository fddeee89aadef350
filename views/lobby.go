package views

import (
	"slices"

	"hushword/internal/game"
	"hushword/internal/room"
)

// lobby is the layout of the room between games.
type lobby struct {
	Container
	Learn Learn

	Ticket, LineUp, Animals, Shelf, Advice, Setup, Daily, Results, Start Part
}

// ticket is the panel with the room's code, QR code and link.
type ticket struct {
	Address
	Locked  bool
	Named   bool // the code alone does not let a newcomer in
	Privacy privacy
}

// lineUp is who plays the next game. What a join changes is in its parts, so that it is not pushed whole.
type lineUp struct {
	Container
	Groups  List[group] // the teams, or the players together
	Waiting Part

	NoComputer, Seating, Roles, Tools Part
}

// group is some people in the lobby.
type group struct {
	Team                    Team
	Heading, People, WaysIn Part
}

// teamHeading is a team's name, and the form that changes it.
type teamHeading struct {
	Team   Team
	Rename Form
}

// waysIn is the forms that add to a group.
type waysIn struct {
	Team              Team
	Join, AddComputer Form
}

// lineUpTools is the forms under the line-up.
type lineUpTools struct {
	Next                nextGame
	Shuffle, Sit, Watch Form
}

// member is a person in the lobby, with what the host can do about their seat.
type member struct {
	Person                  person
	Medallion               Medallion
	Pick, Bench, SwitchTeam Form
}

// nextGame is the forms that start the next game, and what keeps it from starting.
type nextGame struct {
	Missing   Message
	Absent    Message
	MaySwitch bool // the viewer chooses the game, and starts it

	Start, Drop Form
}

// results is the evening's tally.
type results struct {
	Games List[Message]
	Wins  List[Honour]
	Past  string // the path of the room's earlier games
}

func (c *Canvas) presentLobby() (Part, status) {
	o, next := c.room, c.nextGame()
	now := status{Prompt: Message{ID: "lobby.wait.host", Name: o.People.Name(o.Host)}}
	switch {
	case o.Next.Missing != nil:
		now.Prompt = next.Missing
	case o.May.To(room.Start{}):
		now.Prompt, now.Mine = Say("lobby.prompt.start"), true
	}
	if o.You.Seat != "" && o.You.Side == 0 && o.Next.Full {
		now.News = Say("lobby.full")
	}
	if c.view.TV {
		return c.presentTVLobby(), now
	}
	return Layout(c, "lobby", lobby{
		Ticket:  Region(c, "ticket", ticket{c.view.Address, o.Locked, o.Title != "", c.privacy("ticket")}),
		LineUp:  Region(c, "line-up", c.lineUp(next)),
		Animals: Region(c, "animal-choice", c.animalChoice()),
		Shelf:   Region(c, "shelf", c.shelf(next.MaySwitch)),
		Advice:  Region(c, "advice", c.advice()),
		Setup:   c.presentSetup(),
		Daily:   c.presentTurnout(),
		Results: Region(c, "results", c.results()),
		Start:   Region(c, "start", next),
		Learn:   c.learn(),
	}), now
}

func (c *Canvas) lineUp(next nextGame) lineUp {
	o, may := c.room, c.room.May
	l := lineUp{Seating: Region(c, "seating", c.seating()), Roles: Region(c, "roles", c.roles())}
	l.NoComputer = Region(c, "computer-lacks-list", c.computerLacksList())
	l.Tools = Region(c, "line-up-tools", lineUpTools{
		Next: next, Shuffle: c.Form(may.To(room.Shuffle{}), "shuffle", o.Next.Shuffles, 0),
		Sit: c.roomForm(may.To(room.Sit{}) && !o.Game.HasTeams(), "sit"), Watch: c.roomForm(may.To(room.Watch{}), "watch"),
	})
	addGroup := func(team game.Side, members []member) {
		ways := waysIn{
			Team: c.Team(team), Join: c.Form(team != 0 && may.To(room.JoinTeam{Side: team}), "team", 0, int(team)),
			AddComputer: c.Form(may.To(room.AddComputer{}) && (team == 0 || slices.Contains(o.Computers.Sides, team)), "bot", o.Arrivals, int(team)),
		}
		g := group{Team: c.Team(team), People: Feed(c, [...]string{"roster1", "roster1", "roster2"}[team], members), WaysIn: Region(c, "ways-in", ways)}
		if team != 0 {
			g.Heading = Region(c, "team-heading", c.teamHeading(team))
		}
		l.Groups.Add(g)
	}
	if o.Game.HasTeams() {
		addGroup(1, c.members(1))
		addGroup(2, c.members(2))
	} else {
		addGroup(0, c.members(1, 2))
	}
	if waiting := c.members(0); waiting != nil {
		l.Waiting = Feed(c, "waiting", waiting)
	}
	return l
}

func (c *Canvas) teamHeading(side game.Side) teamHeading {
	rename := c.Form(c.room.May.To(room.NameTeam{Side: side}), "team-name", 0, int(side), "team-name")
	if rename.Problem != nil && Number(rename.Problem.Typed, "team") != int(side) {
		rename.Problem = nil
	}
	return teamHeading{c.Team(side), rename.Prefilled("team-name", c.room.TeamNames.Of(side))}
}

func (c *Canvas) members(sides ...game.Side) (members []member) {
	may := c.room.May
	someoneWaits := slices.ContainsFunc(c.People, func(p room.Person) bool { return p.Side == 0 && !p.Absent })
	for i, p := range c.People {
		if seated := p.Side != 0; slices.Contains(sides, p.Side) && !p.Absent {
			members = append(members, member{
				Person: c.person(p), Medallion: c.Medallion(p.Seat), Pick: c.Form(may.To(room.GiveSeat{}) && !seated, "pick", 0, i),
				// The form's id depends on the team. Otherwise the focus would follow it to the other team, and scroll the page.
				SwitchTeam: c.Form(may.To(room.PutOnTeam{}) && seated, "place", 0, 2*i+int(p.Side)),
				Bench:      c.Form(may.To(room.Bench{}) && seated && (someoneWaits || p.Computer), "bench", 0, i),
			})
		}
	}
	return members
}

func (c *Canvas) nextGame() nextGame {
	o, may := c.room, c.room.May
	next := nextGame{
		Start: c.roomForm(may.To(room.Start{}), "start"), Drop: c.roomForm(may.To(room.DropAbsentees{}), "drop"), MaySwitch: may.To(room.SwitchGame{}),
	}
	if o.Next.Missing != nil {
		next.Missing = c.language.views.Complain(o.Next.Missing).Message
		next.Missing.Team = c.Team(o.Next.Missing.Details.Team)
	}
	if may.To(room.DropAbsentees{}) {
		next.Absent = Message{ID: "lobby.absent", Name: c.Names(o.Next.Absentees), N: len(o.Next.Absentees)}
	}
	return next
}

func (c *Canvas) results() (r results) {
	for _, t := range c.room.Next.Tallies {
		if t.Teams != [2]int{} {
			r.Games.Add(Message{ID: "tally.teams", Game: t.Game, Team: c.Team(game.Sides[0]), N: t.Teams[0], M: t.Teams[1]})
		}
		if t.Drawn > 0 {
			r.Games.Add(Message{ID: "tally.drawn", Game: t.Game, N: t.Drawn})
		}
		if t.Won+t.Lost > 0 {
			r.Games.Add(Message{ID: "tally.together", Game: t.Game, N: t.Won, M: t.Lost})
		}
	}
	mostFirst := func(a, b room.Person) int { return b.Wins - a.Wins }
	for _, p := range slices.SortedStableFunc(slices.Values(c.People), mostFirst) {
		if p.Wins > 0 {
			r.Wins.Add(Honour{Picture: p.Character, For: Message{ID: "tally.wins", Name: p.Name, N: p.Wins}})
		}
	}
	if c.room.Match > 0 && !c.view.TV {
		r.Past = c.view.Path + "/games"
	}
	return r
}
