package live

import (
	"context"
	"strings"

	"hushword/internal/room"
	"hushword/internal/words"
)

// readDeck fetches the words that a request needs before it is decided. They are too many to keep with every room.
func (r *Room) readDeck(ctx context.Context, s *room.State, request room.Request) (deck room.Deck, err error) {
	deals, own := room.Deals(request.Command), s.ReadsOwnWords(request.Command)
	if !deals && !own {
		return deck, nil
	}
	err = s.Check(request)
	if err == nil && deals {
		deck.History, err = r.readHistory(ctx)
	}
	if err == nil && own {
		deck.Own, err = r.OwnWords(ctx)
	}
	return deck, err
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
