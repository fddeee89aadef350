package views

// computerLacksLanguage reports whether a computer plays the room's game, but not with its words.
func (c *Canvas) computerLacksLanguage() bool {
	return c.room.Game.Computer != nil && !c.room.Game.ComputerSpeaks(c.room.Language)
}

// computerLacksList says, where the lobby would offer a computer, that none knows the room's words and which lists one does.
func (c *Canvas) computerLacksList() Message {
	if !c.computerLacksLanguage() {
		return Message{}
	}
	var known []string
	for _, list := range c.room.Next.Lists {
		if c.room.Game.ComputerSpeaks(list.ID) {
			known = append(known, c.language.listName(list))
		}
	}
	return Message{ID: "computer.other-list", Word: c.language.languageName(c.room.Language), Name: c.Join(known)}
}
