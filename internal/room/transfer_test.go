package room_test

import (
	"testing"
	"time"

	"hushword/handlers/hushtest"
	"hushword/internal/room"
	"hushword/internal/room/access"
)

func (p *party) link(name string) room.TakeTransfer {
	p.Helper()
	p.do(name, room.OfferTransfer{})
	return room.TakeTransfer{Token: p.sees(name).Transfer}
}

func TestALinkMovesASeatOnce(t *testing.T) {
	p := pair(t)
	link := p.link("Wren")
	hushtest.Equal(t, "the link that Robin sees", p.sees("Robin").Transfer, "")
	owner, err := p.state.PeekTransfer(link.Token, p.now)
	hushtest.Must(t, err)
	hushtest.Equal(t, "the name on the link", owner.Name, "Wren")
	p.restart(time.Minute)
	p.do("tablet", link)
	hushtest.Equal(t, "the tablet's seat", p.seat("tablet"), p.sees("Robin").Host)
	hushtest.Equal(t, "the phone", p.sees("Wren").Notice, access.SeatMoved)
	p.refuse("laptop", link, access.ErrNoTransfer)
}

func TestALinkRunsOutOrIsCancelled(t *testing.T) {
	p := pair(t)
	link := p.link("Wren")
	p.wait(5 * time.Minute)
	p.refuse("tablet", link, access.ErrNoTransfer)
	link = p.link("Wren")
	p.do("Wren", room.CancelTransfer{})
	p.refuse("tablet", link, access.ErrNoTransfer)
}

func TestALinkGivesNobodyASecondSeatOrTheOtherSidesSecrets(t *testing.T) {
	p := teams(t)
	p.do("Wren", room.Start{})
	p.refuse("Robin", p.link("Wren"), room.ErrHasSeat)
	p.do("tablet", p.link("Wren"))
	p.refuse("Wren", p.link("Lark"), access.ErrSeenOther)
}
