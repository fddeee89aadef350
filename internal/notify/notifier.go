// Package notify tells people by Web Push that a game is waiting for them, or that their friends are calling them.
// It is no part of a move: it looks at the rooms in memory once a second, and sends from a bounded queue.
package notify

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ergochat/webpush-go/v2"

	"hushword/db"
	"hushword/internal/game"
	"hushword/internal/live"
	"hushword/internal/person"
	"hushword/internal/room/access"
)

const sendTimeout = 10 * time.Second

// The refusals of this package.
var (
	ErrOff          = game.NewRefusal(game.Forbidden, "the server sends no notifications")
	ErrBadEndpoint  = game.NewRefusal(game.Invalid, "the push endpoint is no https address")
	ErrUnlistedHost = game.NewRefusal(game.Invalid, "the push service is not listed") // Word is its host
	ErrBadKeys      = game.NewRefusal(game.Invalid, "the subscription's keys are unusable")
	ErrNoCalls      = game.NewRefusal(game.Stale, "only the members of a named room are called")
	ErrNobodyToCall = game.NewRefusal(game.Stale, "no absent member takes notifications")
	ErrCalledLately = game.NewRefusal(game.Limited, "the members were called a while ago") // M is the minutes to wait
)

// Notice is all that a notification may say. Every member of its room knows all of it.
type Notice struct {
	Code, Title, Game string
	Caller            string // the name of who calls the members, or empty for "your turn"
}

// Message is a notice in words, as the service worker reads it.
type Message struct {
	Title    string `json:"title"`
	Body     string `json:"body"`
	Language string `json:"lang"`
	Path     string `json:"path"` // of the room
	Icon     string `json:"icon"`
}

// Config is what a Notifier needs from the program around it.
type Config struct {
	Rooms     *live.Rooms
	People    *person.People
	Hosts     Hosts
	Transport http.RoundTripper // nil for the default
	Word      func(language string, notice Notice) (Message, error)
}

// Notifier keeps the subscriptions, and sends to them.
type Notifier struct {
	Config
	read   *db.Queries
	client *http.Client
	keys   atomic.Pointer[webpush.VAPIDKeys]
	queue  queue

	watching sync.Mutex
	settled  map[wait]bool // the waits of the last second for which nothing more is to be done

	calling  sync.Mutex
	failures atomic.Int64
}

// New returns a notifier that watches the rooms from their next tick. It sends nothing until Run is called.
func New(config Config) *Notifier {
	n := &Notifier{Config: config, read: config.Rooms.Store.Read, queue: newQueue()}
	n.client = &http.Client{
		Transport: config.Transport, Timeout: sendTimeout,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }, // It could lead to any host.
	}
	if n.On() {
		config.Rooms.AfterTick(n.watch)
	}
	return n
}

// On reports whether the server sends notifications.
func (n *Notifier) On() bool { return len(n.Hosts) > 0 }

// PublicKey returns the key with which a browser subscribes.
func (n *Notifier) PublicKey(ctx context.Context) (string, error) {
	keys, err := n.signingKeys(ctx)
	if err != nil {
		return "", err
	}
	return keys.PublicKeyString(), nil
}

// signingKeys makes the server's keys when they are first needed. Every subscription depends on them from then on.
func (n *Notifier) signingKeys(ctx context.Context) (*webpush.VAPIDKeys, error) {
	if keys := n.keys.Load(); keys != nil {
		return keys, nil
	}
	stored, err := n.read.GetPushKey(ctx)
	if err == nil && stored == "" {
		stored, err = n.storeNewKeys()
	}
	if err != nil {
		return nil, err
	}
	keys := new(webpush.VAPIDKeys)
	if err := json.Unmarshal([]byte(stored), keys); err != nil {
		return nil, fmt.Errorf("reading the push key: %w", err)
	}
	n.keys.Store(keys)
	return keys, nil
}

func (n *Notifier) storeNewKeys() (stored string, err error) {
	keys, err := webpush.GenerateVAPIDKeys()
	if err != nil {
		return "", err
	}
	fresh, err := json.Marshal(keys)
	if err != nil {
		return "", err
	}
	err = n.Rooms.Write(func(ctx context.Context, q *db.Queries) (err error) {
		stored, err = q.KeepPushKey(ctx, string(fresh))
		return err
	})
	return stored, err
}

// Subscription is what a browser gives the server, and where and in which language it did so.
type Subscription struct {
	Endpoint, P256dh, Auth string
	Language, Origin       string
}

// Subscribe turns notifications on for one browser, in place of any that it had.
func (n *Notifier) Subscribe(b person.Browser, s Subscription) error {
	if !n.On() {
		return ErrOff
	}
	if _, err := n.Hosts.check(s.Endpoint); err != nil {
		return err
	}
	const longestKey = 100 // Base64 may hold any number of line breaks.
	if _, err := webpush.DecodeSubscriptionKeys(s.Auth, s.P256dh); err != nil || max(len(s.Auth), len(s.P256dh)) > longestKey {
		return ErrBadKeys
	}
	_, host, _ := strings.Cut(s.Origin, "://") // A push service takes only an https address as its contact.
	row := db.PutSubscriptionParams{
		Device: b.Device(), Endpoint: s.Endpoint, P256dh: s.P256dh, Auth: s.Auth, Language: s.Language, Site: "https://" + host,
	}
	defer n.unsettle(b.Session())
	return n.People.Store(b, func(ctx context.Context, q *db.Queries) error { return q.PutSubscription(ctx, row) })
}

// Subscribed returns the endpoint at which the caller's browser takes notifications, or nothing.
func (n *Notifier) Subscribed(ctx context.Context, caller access.Caller) (string, error) {
	s, err := n.read.GetSubscription(ctx, db.GetSubscriptionParams{Device: caller.Device(), Person: string(caller.Session())})
	return s.Endpoint, orNoRow(err)
}

// orNoRow lets a query find nothing.
func orNoRow(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	}
	return err
}

// Unsubscribe turns notifications off for the caller's browser.
func (n *Notifier) Unsubscribe(ctx context.Context, caller access.Caller) error {
	return n.ifSubscribed(ctx, caller, func(ctx context.Context, q *db.Queries) error { return q.DeleteSubscription(ctx, caller.Device()) })
}

// SetLanguage words the notifications of the caller's browser, if it takes any, in another language.
func (n *Notifier) SetLanguage(ctx context.Context, caller access.Caller, language string) error {
	return n.ifSubscribed(ctx, caller, func(ctx context.Context, q *db.Queries) error {
		return q.SetSubscriptionLanguage(ctx, db.SetSubscriptionLanguageParams{Device: caller.Device(), Language: language})
	})
}

func (n *Notifier) ifSubscribed(ctx context.Context, caller access.Caller, write db.Write) error {
	if endpoint, err := n.Subscribed(ctx, caller); err != nil || endpoint == "" {
		return err
	}
	return n.Rooms.Write(write)
}
