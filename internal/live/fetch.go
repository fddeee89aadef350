package live

import (
	"context"
	"strings"

	"hushword/internal/room"
	"hushword/internal/words"
)

// fetch reads into inputs what a request's command says that it needs. A request that would be refused anyway costs no read.
func (r *Room) fetch(ctx context.Context, s *room.State, request room.Request, inputs *room.Inputs) error {
	reads := s.Reads(request.Command)
	if reads == (room.Reads{}) {
		return nil
	}
	err := s.Check(request)
	if err == nil && reads.History {
		inputs.Stock.History, err = r.readHistory(ctx)
	}
	if err == nil && reads.Results {
		inputs.History, err = r.History(ctx)
	}
	if err == nil && reads.OwnWords {
		inputs.Stock.Own, err = r.OwnWords(ctx)
	}
	if err == nil {
		inputs.Past, err = r.rooms.readPast(ctx, r.id, reads.PastMatch)
	}
	return err
}

func (r *Room) readHistory(ctx context.Context) (history words.History, err error) {
	deals, err := r.rooms.Store.Read.ListDealtWords(ctx, r.id)
	for _, deal := range deals {
		history = append(history, strings.Split(deal, "\n"))
	}
	return history, err
}

// OwnWords reads the whole of the host's list, which the room must have.
func (r *Room) OwnWords(ctx context.Context) ([]string, error) {
	list, err := r.rooms.Store.Read.GetWordList(ctx, r.id)
	return strings.Split(list, "\n"), err
}

// OwnSource reads the file that the host's list came from. It is empty unless that could be read in another way.
func (r *Room) OwnSource(ctx context.Context) ([]byte, error) {
	return r.rooms.Store.Read.GetWordSource(ctx, r.id)
}
