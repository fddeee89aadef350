package handlers_test

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/sha256"
	"encoding/base64"
	"math/big"
	"net/http"
	"strings"
	"testing"
	"time"

	"hushword/handlers/hushtest"
)

// slowGame is a game of Secret Codes that waits for Wren's guess. Wren takes notifications, and was here a moment ago.
type slowGame struct {
	*hushtest.Site
	t           *testing.T
	service     *hushtest.PushService
	robin, wren *phone
	inbox       *hushtest.Inbox
}

func newSlowGame(t *testing.T) slowGame {
	t.Parallel()
	g := slowGame{t: t, service: hushtest.NewPushService(t)}
	g.Site = hushtest.Start(t, g.service.Option)
	party := g.Game(codes, 2)
	g.robin, g.wren, g.inbox = party[0], party[1], g.service.Subscribe(party[1])
	g.robin.Do("clue", "word", "zyzzyva", "number", "2")
	return g
}

// after lets time pass, and checks how many messages the inbox has then had in all.
func (g slowGame) after(d time.Duration, want int, awake ...*phone) {
	g.t.Helper()
	g.Advance(d, awake...)
	g.Settle()
	hushtest.Equal(g.t, "messages", len(g.inbox.Messages()), want)
}

// nextWait plays on until the game waits for Wren's next guess.
func (g slowGame) nextWait() {
	g.wren.Do("guess", "card", g.robin.View().Cards("agent")[0])
	g.wren.Do("stop")
	g.wren.Do("clue", "word", "quokka", "number", "1")
	g.robin.Do("guess", "card", g.wren.View().Cards("agent")[0])
	g.robin.Do("stop")
	g.robin.Do("clue", "word", "axolotl", "number", "1")
}

func answering(status int, header ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		if header != nil {
			w.Header().Set(header[0], header[1])
		}
		w.WriteHeader(status)
	}
}

func TestYourTurnComesOnceForEachWait(t *testing.T) {
	g := newSlowGame(t)
	idle := g.service.Subscribe(g.robin)
	g.after(14*second, 0)
	g.after(second, 1)
	g.wren.View() // A look without a move begins no new wait.
	g.after(minute, 1)
	g.after(10*minute, 1) // The room leaves memory.
	g.robin.View()
	g.after(minute, 1)
	g.Restart()
	g.robin.View()
	g.after(minute, 1)
	g.nextWait()
	g.after(minute, 2)
	hushtest.Equal(t, "messages to Robin, for whom the game never waited long", len(idle.Messages()), 0)
}

func TestANotificationIsSignedInTheDevicesLanguageAndHoldsNoSecret(t *testing.T) {
	g := newSlowGame(t)
	laptop := g.wren.SecondDevice()
	other := g.service.Subscribe(laptop)
	hushtest.Accepted(t, laptop.TryOnMe("locale", "locale", "de"))
	key := g.wren.Me().Values("data-push-key")[0]
	g.Restart()
	g.robin.View()
	g.after(minute, 1)
	got := g.inbox.Messages()[0]
	hushtest.Equal(t, "the message", string(got.Plain),
		`{"title":"Your turn","body":"Secret Codes · room `+g.wren.Code+`","lang":"en","path":"`+g.wren.Room()+`","icon":"`+got.Icon+`"}`)
	hushtest.Equal(t, "the icon", g.wren.Get(got.Icon).Header.Get("Content-Type"), "image/png")
	hushtest.Equal(t, "the laptop's title", other.Messages()[0].Title, "Du bist dran")
	hushtest.Equal(t, "the headers", got.Header.Get("Ttl")+" "+got.Header.Get("Topic"), "86400 room000000000001")

	decode := func(text string) []byte {
		data, err := base64.RawURLEncoding.DecodeString(text)
		hushtest.Must(t, err)
		return data
	}
	token, _ := strings.CutSuffix(strings.TrimPrefix(got.Header.Get("Authorization"), "vapid t="), ", k="+key)
	parts := strings.Split(token, ".")
	public, err := ecdsa.ParseUncompressedPublicKey(elliptic.P256(), decode(key))
	hushtest.Must(t, err)
	signed, signature := sha256.Sum256([]byte(parts[0]+"."+parts[1])), decode(parts[2])
	valid := ecdsa.Verify(public, signed[:], new(big.Int).SetBytes(signature[:32]), new(big.Int).SetBytes(signature[32:]))
	hushtest.Equal(t, "the page's key has signed it", valid, true)
	hushtest.Equal(t, "it names the server", strings.Contains(string(decode(parts[1])), `"sub":"https://127.0.0.1:`), true)
}

func TestSomeoneWhoIsLookingOnAnyDeviceIsNotifiedOnlyOnceTheyLeave(t *testing.T) {
	g := newSlowGame(t)
	laptop := g.wren.SecondDevice()
	stream := listen(laptop)
	g.after(25*second, 0) // Two heartbeats are lost, but the stream is open.
	g.after(10*minute, 0, laptop)
	stream.Close()
	hushtest.Eventually(t, "the stream to end", func() bool { return g.Server.Streams() == 0 })
	g.after(15*second, 1)

	g.nextWait()
	listen(g.wren) // It stays open, as a dead phone's does.
	g.after(30*second, 2)
}

func TestAWaitThatBeganJustBeforeARestartIsNotifiedThoughNobodyComesBack(t *testing.T) {
	g := newSlowGame(t)
	g.Restart()
	hushtest.Eventually(t, "the room to be loaded", func() bool {
		g.Advance(second)
		return len(g.inbox.Messages()) == 1
	})
}

func TestNobodyIsNotifiedOfAGameWithComputersOrOneThatIsOver(t *testing.T) {
	g := newSlowGame(t)
	g.wren.Do("guess", "card", g.robin.View().Cards("assassin")[0])
	g.wren.Daily()
	g.wren.Alone(codes)
	g.after(minute, 0)
}

func TestTurningOffSigningOutAndBeingForgottenEndASubscriptionAndItsQueuedMessages(t *testing.T) {
	for name, end := range map[string]func(*phone){
		"off":       func(p *phone) { p.DoOnMe("notify-off") },
		"unlinked":  func(p *phone) { p.SecondDevice().DoOnMe("unlink") },
		"forgotten": func(p *phone) { p.DoOnMe("forget") },
	} {
		t.Run(name, func(t *testing.T) {
			g := newSlowGame(t)
			g.inbox.Answer(answering(http.StatusServiceUnavailable))
			g.after(minute, 1)
			end(g.wren)
			g.after(minute, 1)
			hushtest.Equal(t, "subscriptions", countRows(t, g.Site, "subscriptions"), 0)
		})
	}
}

func TestAPushServicesAnswerIsObeyed(t *testing.T) {
	for name, c := range map[string]struct {
		answer        http.HandlerFunc
		tries         [4]int // at once, and after 1, 2 and 10 minutes
		subscriptions int
	}{
		"404":           {answering(http.StatusNotFound), [4]int{1, 1, 1, 1}, 0},
		"410":           {answering(http.StatusGone), [4]int{1, 1, 1, 1}, 0},
		"403":           {answering(http.StatusForbidden), [4]int{1, 1, 1, 1}, 1},
		"500":           {answering(http.StatusInternalServerError), [4]int{1, 2, 3, 3}, 1},
		"429":           {answering(http.StatusTooManyRequests, "Retry-After", "90"), [4]int{1, 1, 2, 3}, 1},
		"429 to a date": {answering(http.StatusTooManyRequests, "Retry-After", hushtest.Epoch.Add(5*minute).Format(http.TimeFormat)), [4]int{1, 1, 1, 2}, 1},
		// Following it would post to a path that fails the test.
		"redirect":  {answering(http.StatusTemporaryRedirect, "Location", "/elsewhere"), [4]int{1, 1, 1, 1}, 1},
		"cut short": {func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }, [4]int{1, 1, 1, 1}, 1},
	} {
		t.Run(name, func(t *testing.T) {
			g := newSlowGame(t)
			g.inbox.Answer(c.answer)
			for i, d := range []time.Duration{15 * second, minute, minute, 8 * minute} {
				g.after(d, c.tries[i])
			}
			hushtest.Equal(t, "subscriptions", countRows(t, g.Site, "subscriptions"), c.subscriptions)
			hushtest.Equal(t, "the endpoint is logged", strings.Contains(g.Log(), "/send/"), false)
		})
	}
}

func TestAPauseHoldsLaterMessagesTooAndAMessageThatIsNoLongerTrueIsDropped(t *testing.T) {
	g := newSlowGame(t)
	g.inbox.Answer(answering(http.StatusTooManyRequests, "Retry-After", "180"))
	g.after(minute, 1)
	g.inbox.Answer(nil)
	g.nextWait()
	g.after(2*minute, 1)
	g.after(minute, 2)
	g.after(10*minute, 2)
}

func TestAPushServiceThatHangsDelaysNoMoveAndNoOtherMessage(t *testing.T) {
	g := newSlowGame(t)
	g.inbox.Answer(func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	g.Advance(minute)
	hushtest.Eventually(t, "the first message", func() bool { return len(g.inbox.Messages()) == 1 })
	g.inbox.Answer(nil)
	g.nextWait()
	g.Advance(minute)
	hushtest.Eventually(t, "the second message", func() bool { return len(g.inbox.Messages()) == 2 })
	hushtest.Equal(t, "the first still hangs", g.Server.Notifier().Busy(), true)
}

func TestABadSubscriptionIsRefusedAndKeepsTheLast(t *testing.T) {
	g := newSlowGame(t)
	unlisted := hushtest.NewPushService(t).NewInbox()
	for _, c := range [][3]string{
		{"endpoint", unlisted.Endpoint, "may not contact that push service (127.0.0.1:"},
		{"endpoint", "http://push.example/", "no https address"},
		{"endpoint", "", "no https address"},
		{"p256dh", "B" + strings.Repeat("A", 86), "keys"},
		{"auth", "c2hvcnQ", "keys"},
	} {
		fields := append(g.service.NewInbox().Fields(), c[0], c[1])
		hushtest.Answers(t, g.wren.TryOnMe("notify", fields...), http.StatusUnprocessableEntity, c[2])
	}
	g.after(minute, 1)
}

func TestAHostThatIsNoLongerListedIsNotContacted(t *testing.T) {
	g := newSlowGame(t)
	g.WithPush()
	g.robin.View()
	g.after(minute, 0)
	hushtest.Equal(t, "a message was tried", strings.Contains(g.Log(), "cannot send"), false)
}

func TestAServerWithoutPushSaysSoAndOffersNothing(t *testing.T) {
	site := open(t)
	robin := site.Game(codes, 2)[0]
	robin.Do("clue", "word", "zyzzyva", "number", "2")
	site.Advance(time.Hour)
	hushtest.Hides(t, robin.View(), "push-offer")
	hushtest.Hides(t, robin.Me(), "data-push-key")
	hushtest.Answers(t, robin.Post(&hushtest.Form{Action: "/me/notify"}), http.StatusForbidden, "sends no notifications")
}

func TestNotificationsAreOfferedWhenAGameWaitsOnSomeoneAbsentUntilTheyAreAnswered(t *testing.T) {
	g := newSlowGame(t)
	hushtest.Equal(t, "offered while both are here", g.robin.Can("no-offer"), false)
	stream := listen(g.robin)
	g.Advance(3*minute, g.robin)
	stream.Until("Notify me")
	hushtest.Hides(t, g.robin.Get(g.robin.Room()+"/tv"), "Notify me")
	offer := g.robin.Get(g.robin.View().Find("#push-offer a").AttrOr("href", ""))
	hushtest.Shows(t, offer, "only on https")
	hushtest.Equal(t, "the way back", offer.Form("notify").Hidden.Get("room"), g.robin.Code)
	g.robin.Do("no-offer")
	hushtest.Equal(t, "offered once dismissed", g.robin.Can("no-offer"), false)
	hushtest.Equal(t, "offered to a subscriber", g.wren.Can("no-offer"), false)

	party := g.Game(codes, 2)
	party[1].View()
	party[0].Do("clue", "word", "zyzzyva", "number", "2")
	g.Advance(time.Hour)
	hushtest.Equal(t, "offered to the one who comes back to their turn", party[1].Can("no-offer"), true)
}

func TestANamedRoomCallsItsAbsentMembersButNotAgainAndAgain(t *testing.T) {
	g := newSlowGame(t)
	party := g.Lobby(decrypt, 3)
	host, here := party[0], party[1]
	call := &hushtest.Form{Action: host.Room() + "/call"}
	hushtest.Equal(t, "offered without a name", host.Can("call"), false)
	hushtest.Answers(t, host.Post(call), http.StatusConflict, "with a name")
	g.inbox = g.service.Subscribe(party[2])
	host.Do("keep", "title", "Friday <club>")
	present := g.service.Subscribe(here)
	hushtest.Answers(t, host.Try("call"), http.StatusConflict, "Nobody who is away")

	g.after(time.Hour, 0, here)
	hushtest.Answers(t, g.robin.Post(call), http.StatusForbidden, "")
	for range 2 {
		hushtest.Shows(t, host.Get(host.Try("call").Header.Get("Location")), "1 member has been called")
	}
	g.after(0, 1)
	got := g.inbox.Messages()[0]
	hushtest.Equal(t, "the call", got.Title+": "+got.Body, "Robin is calling you to play: Decrypt · Friday <club>")
	hushtest.Equal(t, "calls to someone who is here", len(present.Messages()), 0)
	hushtest.Answers(t, g.robin.Get(host.Room()+"/called"), http.StatusForbidden, "")

	g.Restart()
	g.Advance(time.Hour)
	hushtest.Answers(t, here.Try("call"), http.StatusTooManyRequests, "again in 180 min")
	g.Advance(3 * time.Hour)
	hushtest.Accepted(t, here.Try("call"))
	g.after(0, 2)
}
