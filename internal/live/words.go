package live

import (
	"context"
	"strings"

	"hushword/internal/room"
)

// readDeck fetches what a deal needs before it is decided. It is too large to keep with every room.
func (r *Room) readDeck(ctx context.Context, withOwn bool) (deck room.Deck, err error) {
	deals, err := r.rooms.Store.Read.ListDealtWords(ctx, r.id)
	for _, deal := range deals {
		deck.History = append(deck.History, strings.Split(deal, "\n"))
	}
	if err == nil && withOwn {
		deck.Own, err = r.OwnWords(ctx)
	}
	return deck, err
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
