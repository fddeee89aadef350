package live

import (
	"context"

	"hushword/internal/room"
	"hushword/internal/room/access"
)

// chosenAnimal returns the animal that a person has chosen for new rooms. Without one, or if it cannot be read, the room gives one.
func (rs *Rooms) chosenAnimal(person access.Session) string {
	animal, _ := rs.Store.Read.GetAnimalOfPerson(context.Background(), string(person))
	return animal
}

// bringAnimal gives someone who has just come in their chosen animal, unless somebody here has it.
func (r *Room) bringAnimal(caller access.Caller) {
	if animal := r.rooms.chosenAnimal(caller.Session()); animal != "" {
		_ = r.DoFromAfar(room.Request{Caller: caller, Command: room.ChooseAnimal{Animal: animal}})
	}
}
