package handlers

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"hushword/internal/game"
	"hushword/internal/room"
	"hushword/internal/room/deck"
	"hushword/views"
)

// action turns a posted form into a typed command. Its rules judge what was read.
type action func(url.Values) (room.Command, error)

// plain is an action with no fields.
func plain(command room.Command) action {
	return func(url.Values) (room.Command, error) { return command, nil }
}

// reading is an action whose fields can always be read.
func reading[C room.Command](read func(url.Values) C) action {
	return func(f url.Values) (room.Command, error) { return read(f), nil }
}

func seat(f url.Values, name string) game.Seat { return game.Seat(f.Get(name)) }
func team(f url.Values) game.Side              { return game.Side(views.Number(f, "team")) }

// roomActions are a room's own forms, by the last part of their address.
var roomActions = map[string]action{
	"join":    reading(func(f url.Values) room.Join { return room.Join{Name: f.Get("name"), New: f.Get("new") != ""} }),
	"rename":  reading(func(f url.Values) room.Rename { return room.Rename{Name: f.Get("name")} }),
	"leave":   plain(room.Leave{}),
	"new":     plain(room.SayNew{}),
	"dismiss": reading(func(f url.Values) room.Dismiss { return room.Dismiss{UpTo: views.Number(f, "step")} }),

	"host":     reading(func(f url.Values) room.HandOver { return room.HandOver{Seat: seat(f, "player")} }),
	"remove":   reading(func(f url.Values) room.Remove { return room.Remove{Seat: seat(f, "player")} }),
	"lock":     plain(room.Lock{}),
	"unlock":   plain(room.Unlock{}),
	"takeover": plain(room.TakeOver{}),
	"takeback": plain(room.TakeBack{}),
	"clear":    reading(func(f url.Values) room.RemoveWatchers { return room.RemoveWatchers{Arrivals: views.Number(f, "step")} }),
	"readmit":  plain(room.Readmit{}),

	"team":    reading(func(f url.Values) room.JoinTeam { return room.JoinTeam{Side: team(f)} }),
	"sit":     plain(room.Sit{}),
	"watch":   plain(room.Watch{}),
	"shuffle": reading(func(f url.Values) room.Shuffle { return room.Shuffle{Shuffles: views.Number(f, "step")} }),
	"pick":    reading(func(f url.Values) room.GiveSeat { return room.GiveSeat{Seat: seat(f, "player")} }),
	"bench":   reading(func(f url.Values) room.Bench { return room.Bench{Seat: seat(f, "player")} }),
	"place":   reading(func(f url.Values) room.PutOnTeam { return room.PutOnTeam{Seat: seat(f, "player"), Side: team(f)} }),
	"drop":    plain(room.DropAbsentees{}),

	"pack": reading(func(f url.Values) room.ChoosePack {
		return room.ChoosePack{Pack: f.Get("with") + f.Get("without"), Chosen: f.Has("with")}
	}),
	"guests":     reading(func(f url.Values) room.LetGuestsAdd { return room.LetGuestsAdd{On: f.Get("on") != ""} }),
	"contribute": reading(func(f url.Values) room.AddWords { return room.AddWords{Words: strings.Split(f.Get("entry"), ",")} }),
	"retract":    reading(func(f url.Values) room.RetractWord { return room.RetractWord{Word: f.Get("entry")} }),

	"bot": reading(func(f url.Values) room.AddComputer {
		return room.AddComputer{Side: game.Side(views.Choice(f, "team")), Arrivals: views.Number(f, "step")}
	}),
	"stand-in": reading(func(f url.Values) room.StandIn { return room.StandIn{Seat: seat(f, "player")} }),
	"return":   plain(room.Return{}),

	"start":   plain(room.Start{}),
	"rematch": reading(func(f url.Values) room.Rematch { return room.Rematch{Newcomers: views.Number(f, "step")} }),
	"again":   plain(room.AskRematch{}),
	"redeal":  plain(room.Redeal{}),
	"end":     plain(room.End{}),
	"lobby":   plain(room.ToLobby{}),
	"game":    reading(func(f url.Values) room.SwitchGame { return room.SwitchGame{Game: f.Get("game")} }),
	"chat":    reading(func(f url.Values) room.Chat { return room.Chat{Earlier: views.Number(f, "step"), Text: f.Get("text")} }),
	"pause":   plain(room.Pause{}),
	"resume":  plain(room.Resume{}),

	"share": reading(func(f url.Values) room.Share {
		return room.Share{Match: views.Number(f, "match"), Withdrawn: views.Number(f, "step")}
	}),
	"unshare": reading(func(f url.Values) room.Unshare {
		return room.Unshare{Match: views.Number(f, "match"), Link: f.Get("link")}
	}),

	"claim":    reading(func(f url.Values) room.Claim { return room.Claim{Seat: seat(f, "seat")} }),
	"enter":    reading(func(f url.Values) room.Enter { return room.Enter{Side: team(f)} }),
	"withdraw": plain(room.Withdraw{}),
	"approve":  reading(func(f url.Values) room.Approve { return room.Approve{Claim: views.Number(f, "claim")} }),
	"deny":     reading(func(f url.Values) room.Deny { return room.Deny{Claim: views.Number(f, "claim")} }),

	"transfer": plain(room.OfferTransfer{}),
	"stay":     plain(room.CancelTransfer{}),
	"move": reading(func(f url.Values) room.TakeTransfer {
		return room.TakeTransfer{Token: f.Get("token"), GivesUp: seat(f, "gives-up")}
	}),
}

// These share the actions' addresses, and are not in roomActions.
const optionsAction, beatAction, wordsAction, rereadAction = "options", "beat", "words", "reread"

// checkMoves refuses a game whose move has the name of a room's action, so that neither can ever shadow the other.
func checkMoves(games []*views.Game) error {
	for _, g := range games {
		for name := range g.Moves {
			if roomActions[name] != nil || slices.Contains([]string{optionsAction, beatAction, wordsAction, rereadAction}, name) {
				return fmt.Errorf("%s has a move %q, which is the name of a room's action", g.Rules.ID, name)
			}
		}
	}
	return nil
}

// command reads a form that was posted to a room that plays this game.
func (s *Server) command(g *views.Game, name string, f url.Values) (room.Command, error) {
	if read := roomActions[name]; read != nil {
		return read(f)
	}
	if name == optionsAction {
		return s.readOptions(g, f)
	}
	play := room.Play{Step: views.Number(f, "step")}
	if read := g.Moves[name]; read != nil { // The rules refuse a move that is none of theirs.
		play.Move = read(f)
	}
	return play, nil
}

func (s *Server) readOptions(g *views.Game, f url.Values) (room.Command, error) {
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
	for _, other := range s.Games {
		if other.OptionsIn(f) {
			return nil, game.ErrNoSuchOption
		}
	}
	return options, nil
}
