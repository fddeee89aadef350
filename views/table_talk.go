package views

import (
	"hushword/internal/room"
	"hushword/internal/room/talk"
)

// tableTalk is the layout of the whole room's chat.
type tableTalk struct {
	Container
	Lines, Forms Part
}

// Reactions returns those that have a button.
func (tableTalk) Reactions() (all []reaction) {
	for _, r := range talk.Reactions {
		all = append(all, reaction(r))
	}
	return all
}

type talkForms struct {
	Write chatForm
	// Folded hides the field until it is asked for. A viewer who has a side's chat too could otherwise mistake one for the other.
	Folded bool
	React  Form
}

// latestLine is a line that the script shows for a moment, if its number is new to the page.
type latestLine struct {
	Number int
	Line   chatLine
}

// talkSwitch is the host's way to turn table talk on or off.
type talkSwitch struct {
	Form Form
	Off  bool
}

type reaction talk.Reaction

var emoji = map[reaction]string{"laugh": "😂", "wow": "😮", "think": "🤔", "clap": "👏", "love": "❤️", "groan": "😩"}

// Emoji returns the reaction's picture.
func (r reaction) Emoji() string { return emoji[r] }

func (c *Canvas) presentTableTalk() Part {
	return Layout(c, "table-talk", tableTalk{Lines: Feed(c, "said", c.chatLines(c.room.Talk.Chat)), Forms: Region(c, "talk-forms", c.talkForms())})
}

func (c *Canvas) presentLatest(lines []talk.Line) Part {
	var latest List[latestLine]
	for _, line := range lines {
		if shown := c.chatLine(line); !shown.Mine {
			latest.Add(latestLine{line.Number, shown})
		}
	}
	return Region(c, "talk-latest", latest)
}

func (c *Canvas) talkForms() talkForms {
	o := c.room
	if o.Talk.Hushed != nil {
		return talkForms{Write: chatForm{Silenced: c.language.views.Complain(o.Talk.Hushed).Message}}
	}
	send := c.Form(o.May.To(room.Say{}), "say", o.Talk.NextBy(o.You.Seat), 0, "text")
	send.FixedID = true
	react := send
	react.Name = "react"
	return talkForms{
		Write:  chatForm{Send: send, Label: Say("talk.label"), Button: Say("talk.send")},
		Folded: o.InChat && o.Running(), React: react,
	}
}

func (c *Canvas) talkSwitch() talkSwitch {
	o := c.room
	return talkSwitch{c.roomForm(!o.Kind.Private && o.May.To(room.AllowTalk{}), "table-talk"), o.Talk.Off}
}
