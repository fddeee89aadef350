package notify

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/ergochat/webpush-go/v2"

	"hushword/db"
)

const (
	// Some services refuse the 4,096 bytes that the standard allows. Every message is padded to this size.
	recordSize = 2048

	maxTries     = 3
	retryAfter   = time.Minute // unless the service says when
	longestPause = 24 * time.Hour
)

// deliver makes one try, and returns when to make the next, or zero. It reads the subscription only
// now, so that nothing goes to a device that has been signed out, or has turned notifications off, meanwhile.
func (n *Notifier) deliver(ctx context.Context, d *delivery) (again time.Time) {
	s, err := n.read.GetSubscription(ctx, db.GetSubscriptionParams{Device: d.device, Person: string(d.person)})
	if err != nil || !n.Rooms.Now().Before(d.expires) || !d.wanted() {
		return again
	}
	if paused := time.Unix(s.NotBefore, 0); n.Rooms.Now().Before(paused) {
		return paused
	}
	d.tries++
	status, header, err := n.post(ctx, s, d)
	// A failed write has been logged, and the service will answer the next message as it did this one.
	switch {
	case ctx.Err() != nil:
	case err != nil: // The message may have arrived, so it is not sent again.
		n.logFailure(d, err)
	case status == http.StatusNotFound, status == http.StatusGone:
		_ = n.Rooms.Write(func(ctx context.Context, q *db.Queries) error { return q.DeleteEndpoint(ctx, s.Endpoint) })
	case status == http.StatusTooManyRequests, status >= http.StatusInternalServerError:
		n.logFailure(d, fmt.Errorf("status %d", status))
		pause := db.PauseEndpointParams{Endpoint: s.Endpoint, NotBefore: retryAt(header, n.Rooms.Now()).Unix()}
		_ = n.Rooms.Write(func(ctx context.Context, q *db.Queries) error { return q.PauseEndpoint(ctx, pause) })
		if d.tries < maxTries {
			again = time.Unix(pause.NotBefore, 0)
		}
	case status >= http.StatusMultipleChoices:
		n.logFailure(d, fmt.Errorf("status %d", status))
	}
	return again
}

func (n *Notifier) post(ctx context.Context, s db.Subscription, d *delivery) (status int, header http.Header, err error) {
	_, hostErr := n.Hosts.check(s.Endpoint)
	deviceKeys, deviceErr := webpush.DecodeSubscriptionKeys(s.Auth, s.P256dh)
	serverKeys, serverErr := n.signingKeys(ctx)
	message, wordErr := n.Word(s.Language, d.notice)
	payload, jsonErr := json.Marshal(message)
	if err := errors.Join(hostErr, deviceErr, serverErr, wordErr, jsonErr); err != nil {
		return 0, nil, err
	}
	response, err := webpush.SendNotification(ctx, payload, &webpush.Subscription{Endpoint: s.Endpoint, Keys: deviceKeys}, &webpush.Options{
		HTTPClient: n.client, VAPIDKeys: serverKeys, Subscriber: s.Site, RecordSize: recordSize, Urgency: webpush.UrgencyHigh,
		TTL:   max(1, int(d.expires.Sub(n.Rooms.Now()).Seconds())),
		Topic: fmt.Sprintf("room%012x", d.room), // A later message replaces this one. The service reads it, so it is not the room's code.
	})
	if failed, ok := errors.AsType[*url.Error](err); ok {
		err = failed.Err // The rest quotes the endpoint, which must not be logged.
	}
	if err != nil {
		return 0, nil, err
	}
	_ = response.Body.Close() // The status says all.
	return response.StatusCode, response.Header, nil
}

// retryAt reads Retry-After, which holds seconds or a date. The time is rounded up to a second, as it is stored.
func retryAt(header http.Header, now time.Time) time.Time {
	asked, pause := header.Get("Retry-After"), retryAfter
	if seconds, err := strconv.ParseUint(asked, 10, 32); err == nil {
		pause = time.Duration(seconds) * time.Second
	} else if at, err := http.ParseTime(asked); err == nil {
		pause = at.Sub(now)
	}
	return now.Add(min(max(pause, time.Second), longestPause) + time.Second - 1).Truncate(time.Second)
}

// logFailure logs less and less often, since a server with no way out fails every message.
func (n *Notifier) logFailure(d *delivery, err error) {
	if failures := n.failures.Add(1); failures&(failures-1) == 0 {
		n.Rooms.Log.Warn("cannot send a notification", "service", d.host.name, "error", err, "failures", failures)
	}
}
