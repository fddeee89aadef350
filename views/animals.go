package views

import "hushword/internal/room"

// animalChoice is the viewer's animal, and those that they could have instead.
type animalChoice struct {
	Own    string
	Free   List[string]
	Choose Form
}

func (c *Canvas) animalChoice() animalChoice {
	you := c.room.You
	choice := animalChoice{Own: you.Character, Choose: c.roomForm(c.room.May.To(room.ChooseAnimal{}), "animal", "animal")}
	for _, animal := range room.Animals {
		if animal != you.Character && c.People.Keeper(animal, you.Seat).Seat == "" {
			choice.Free.Add(animal)
		}
	}
	return choice
}
