package handlers

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"hushword/internal/game"
	"hushword/internal/room"
	"hushword/internal/room/deck"
	"hushword/internal/room/talk"
	"hushword/views"
)

// A commandReader turns a posted form into a typed command. It checks nothing: the room's rules do.
type commandReader func(url.Values) room.Command

// always reads a form that has no fields.
func always(command room.Command) commandReader {
	return func(url.Values) room.Command { return command }
}

// reading makes a commandReader of a function that returns one type of command.
func reading[C room.Command](read func(url.Values) C) commandReader {
	return func(f url.Values) room.Command { return read(f) }
}

func seat(f url.Values, name string) game.Seat { return game.Seat(f.Get(name)) }
func team(f url.Values) game.Side              { return game.Side(views.Number(f, "team")) }

// roomActions are a room's own forms, by the last part of their address.
// In these, the field "step" is a count that the page showed, by which a repeat is recognised.
var roomActions = map[string]commandReader{
	"join":    reading(func(f url.Values) room.Join { return room.Join{Name: f.Get("name"), New: f.Get("new") != ""} }),
	"rename":  reading(func(f url.Values) room.Rename { return room.Rename{Name: f.Get("name")} }),
	"animal":  reading(func(f url.Values) room.ChooseAnimal { return room.ChooseAnimal{Animal: f.Get("animal")} }),
	"leave":   always(room.Leave{}),
	"new":     always(room.SayNew{}),
	"dismiss": reading(func(f url.Values) room.Dismiss { return room.Dismiss{UpTo: views.Number(f, "step")} }),

	"host":          reading(func(f url.Values) room.HandOver { return room.HandOver{Seat: seat(f, "player")} }),
	"remove":        reading(func(f url.Values) room.Remove { return room.Remove{Seat: seat(f, "player")} }),
	"lock":          always(room.Lock{}),
	"unlock":        always(room.Unlock{}),
	"takeover":      always(room.TakeOver{}),
	"takeback":      always(room.TakeBack{}),
	"clear":         reading(func(f url.Values) room.RemoveWatchers { return room.RemoveWatchers{Arrivals: views.Number(f, "step")} }),
	"keep":          reading(func(f url.Values) room.Keep { return room.Keep{Title: f.Get("title")} }),
	"renew":         reading(func(f url.Values) room.RenewInvitation { return room.RenewInvitation{Number: views.Number(f, "step")} }),
	"tv-invitation": reading(func(f url.Values) room.TeleviseInvitation { return room.TeleviseInvitation{On: f.Get("on") != ""} }),
	televiseAction:  always(room.AskToTelevise{}),
	"readmit":       always(room.Readmit{}),

	"team":    reading(func(f url.Values) room.JoinTeam { return room.JoinTeam{Side: team(f)} }),
	"sit":     always(room.Sit{}),
	"watch":   always(room.Watch{}),
	"shuffle": reading(func(f url.Values) room.Shuffle { return room.Shuffle{Shuffles: views.Number(f, "step")} }),
	"pick":    reading(func(f url.Values) room.GiveSeat { return room.GiveSeat{Seat: seat(f, "player")} }),
	"bench":   reading(func(f url.Values) room.Bench { return room.Bench{Seat: seat(f, "player")} }),
	"place":   reading(func(f url.Values) room.PutOnTeam { return room.PutOnTeam{Seat: seat(f, "player"), Side: team(f)} }),
	"drop":    always(room.DropAbsentees{}),

	"team-name": reading(func(f url.Values) room.NameTeam { return room.NameTeam{Side: team(f), Name: f.Get("team-name")} }),

	"pack": reading(func(f url.Values) room.ChoosePack {
		return room.ChoosePack{Pack: f.Get("with") + f.Get("without"), Chosen: f.Has("with")}
	}),
	"guests":     reading(func(f url.Values) room.LetGuestsAdd { return room.LetGuestsAdd{On: f.Get("on") != ""} }),
	"contribute": reading(func(f url.Values) room.AddWords { return room.AddWords{Words: strings.Split(f.Get("entry"), ",")} }),
	"retract":    reading(func(f url.Values) room.RetractWord { return room.RetractWord{Word: f.Get("entry")} }),

	"bot": reading(func(f url.Values) room.AddComputer {
		return room.AddComputer{Side: game.Side(views.Choice(f, "team")), Arrivals: views.Number(f, "step")}
	}),
	"face-computers": always(room.FaceComputers{}),
	"stand-in":       reading(func(f url.Values) room.StandIn { return room.StandIn{Seat: seat(f, "player")} }),
	"ask-picks":      reading(func(f url.Values) room.AskForPicks { return room.AskForPicks{Step: views.Number(f, "step")} }),
	"return":         always(room.Return{}),

	"start":   always(room.Start{}),
	"rematch": reading(func(f url.Values) room.Rematch { return room.Rematch{Newcomers: views.Number(f, "step")} }),
	"harder":  always(room.PlayHarder{}),
	"again":   always(room.AskRematch{}),
	"redeal":  always(room.Redeal{}),
	"end":     always(room.End{}),
	"lobby":   always(room.ToLobby{}),
	"game":    reading(func(f url.Values) room.SwitchGame { return room.SwitchGame{Game: f.Get("game")} }),
	"chat":    reading(func(f url.Values) room.Chat { return room.Chat{Earlier: views.Number(f, "step"), Text: f.Get("text")} }),
	"say": reading(func(f url.Values) room.Say {
		return room.Say{Earlier: views.Number(f, "step"), Text: f.Get("text"), Reaction: talk.Reaction(f.Get("reaction"))}
	}),
	"table-talk": reading(func(f url.Values) room.AllowTalk { return room.AllowTalk{On: f.Get("on") != ""} }),
	"pause":      always(room.Pause{}),
	"resume":     always(room.Resume{}),

	"share": reading(func(f url.Values) room.Share {
		return room.Share{Match: views.Number(f, "match"), Withdrawn: views.Number(f, "step")}
	}),
	"unshare": reading(func(f url.Values) room.Unshare {
		return room.Unshare{Match: views.Number(f, "match"), Link: f.Get("link")}
	}),

	"claim":    reading(func(f url.Values) room.Claim { return room.Claim{Seat: seat(f, "seat")} }),
	"enter":    reading(func(f url.Values) room.Enter { return room.Enter{Side: team(f)} }),
	"withdraw": always(room.Withdraw{}),
	"approve":  reading(func(f url.Values) room.Approve { return room.Approve{Claim: views.Number(f, "claim")} }),
	"deny":     reading(func(f url.Values) room.Deny { return room.Deny{Claim: views.Number(f, "claim")} }),

	"transfer": always(room.OfferTransfer{}),
	"stay":     always(room.CancelTransfer{}),
	"move": reading(func(f url.Values) room.TakeTransfer {
		return room.TakeTransfer{Token: f.Get("token"), GivesUp: seat(f, "gives-up")}
	}),
}

// televiseAction is the one form on a television's page.
const televiseAction = "televise"

// These actions are not in roomActions, because each needs more than its form's fields.
const optionsAction, beatAction, wordsAction, rereadAction = "options", "beat", "words", "reread"

// checkMoveNames refuses a game whose move has the name of a room's action, so that neither can ever shadow the other.
func checkMoveNames(games []*views.Game) error {
	for _, g := range games {
		for name := range g.Moves {
			if roomActions[name] != nil || slices.Contains([]string{optionsAction, beatAction, wordsAction, rereadAction}, name) {
				return fmt.Errorf("%s has a move %q, which is the name of a room's action", g.Rules.ID, name)
			}
		}
	}
	return nil
}

// readCommand reads a form that was posted to a room that plays g.
func readCommand(g *views.Game, all []*views.Game, name string, f url.Values) (room.Command, error) {
	if read := roomActions[name]; read != nil {
		return read(f), nil
	}
	if name == optionsAction {
		return readOptions(g, all, f)
	}
	if name == g.Rules.Role {
		return room.Volunteer{Seat: game.Seat(f.Get("player"))}, nil
	}
	play := room.Play{Step: views.Number(f, "step")}
	if read := g.Moves[name]; read != nil { // An unknown name leaves the move nil, which the rules refuse.
		play.Move = read(f)
	}
	return play, nil
}

// readOptions refuses the options of any game but g, which come from a page that was drawn before the game was switched.
func readOptions(g *views.Game, all []*views.Game, f url.Values) (room.Command, error) {
	var options room.SetOptions
	if f.Has("timer") {
		options.Writing, options.Answering = new(views.Number(f, "timer")), new(views.Number(f, "timer"))
	}
	if f.Has("writing") {
		options.Writing = new(views.Number(f, "writing"))
	}
	if f.Has("answering") {
		options.Answering = new(views.Number(f, "answering"))
	}
	if f.Has("language") {
		options.List = new(f.Get("language"))
	}
	if f.Has("use") {
		options.Use = new(deck.Use(f.Get("use")))
	}
	if f.Has("strength") {
		options.Strength = new(game.Strength(f.Get("strength")))
	}
	if g.OptionsIn(f) {
		options.Game = g.ReadOptions(f)
		return options, nil
	}
	for _, other := range all {
		if other.OptionsIn(f) {
			return nil, game.ErrNoSuchOption
		}
	}
	return options, nil
}
