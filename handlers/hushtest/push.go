package hushtest

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdh"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"hushword/handlers"
	"hushword/internal/live"
	"hushword/internal/notify"
)

// PushService is a Web Push service on a loopback port. It also plays each subscribed browser, and so can decrypt.
type PushService struct {
	*httptest.Server
	t testing.TB

	mu      sync.Mutex
	inboxes map[string]*Inbox // by the endpoint's path
}

// NewPushService returns a running service. A site contacts it, and no other, once it is given Option.
func NewPushService(t testing.TB) *PushService {
	s := &PushService{t: t, inboxes: map[string]*Inbox{}}
	s.Server = httptest.NewTLSServer(http.HandlerFunc(s.receive))
	t.Cleanup(s.Close)
	return s
}

// Option lists the service as a site's only push host.
func (s *PushService) Option(_ *live.Config, config *handlers.Config) {
	hosts, err := notify.ParseHosts(strings.TrimPrefix(s.URL, "https://"))
	Must(s.t, err)
	config.PushHosts, config.PushTransport = hosts, s.Client().Transport
}

// Inbox is one browser's subscription, with the messages that have come for it.
type Inbox struct {
	Endpoint, P256dh, Auth string

	key    *ecdh.PrivateKey
	secret []byte

	mu       sync.Mutex
	answer   http.HandlerFunc
	messages []PushMessage
}

// PushMessage is a message as its browser would read it, and as the service got it.
type PushMessage struct {
	notify.Message
	Plain  []byte
	Header http.Header
}

// NewInbox returns a subscription that no site knows of yet.
func (s *PushService) NewInbox() *Inbox {
	key, err := ecdh.P256().GenerateKey(rand.Reader)
	Must(s.t, err)
	path, secret, encode := "/send/"+rand.Text(), []byte(rand.Text()[:16]), base64.RawURLEncoding.EncodeToString
	inbox := &Inbox{Endpoint: s.URL + path, P256dh: encode(key.PublicKey().Bytes()), Auth: encode(secret), key: key, secret: secret}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.inboxes[path] = inbox
	return inbox
}

// Subscribe turns a phone's notifications on.
func (s *PushService) Subscribe(p *Phone) *Inbox {
	inbox := s.NewInbox()
	p.DoOnMe("notify", inbox.Fields()...)
	return inbox
}

// Fields returns those of the form that subscribes.
func (in *Inbox) Fields() []string {
	return []string{"endpoint", in.Endpoint, "p256dh", in.P256dh, "auth", in.Auth}
}

// Answer sets how the service answers for this subscription. With nil it accepts.
func (in *Inbox) Answer(answer http.HandlerFunc) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.answer = answer
}

// Messages returns all that were posted, however they were answered.
func (in *Inbox) Messages() []PushMessage {
	in.mu.Lock()
	defer in.mu.Unlock()
	return in.messages
}

func (s *PushService) receive(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	in := s.inboxes[r.URL.Path]
	s.mu.Unlock()
	body, err := io.ReadAll(r.Body)
	if in == nil || err != nil {
		s.t.Errorf("a push to %s cannot be read: %v", r.URL, err)
		return
	}
	message := PushMessage{Header: r.Header}
	message.Plain, err = in.decrypt(body)
	if err := errors.Join(err, json.Unmarshal(message.Plain, &message.Message)); err != nil {
		s.t.Errorf("a push cannot be decrypted: %v", err)
	}
	in.mu.Lock()
	in.messages = append(in.messages, message)
	answer := in.answer
	in.mu.Unlock()
	if answer == nil {
		w.WriteHeader(http.StatusCreated)
		return
	}
	answer(w, r)
}

// decrypt follows RFC 8291, with nothing from the library that encrypts.
func (in *Inbox) decrypt(body []byte) ([]byte, error) {
	const saltEnd, keyStart, keyEnd = 16, 21, 86
	if len(body) < keyEnd {
		return nil, io.ErrUnexpectedEOF
	}
	sender, err := ecdh.P256().NewPublicKey(body[keyStart:keyEnd])
	if err != nil {
		return nil, err
	}
	shared, sharedErr := in.key.ECDH(sender)
	material, materialErr := hkdf.Key(sha256.New, shared, in.secret, "WebPush: info\x00"+string(in.key.PublicKey().Bytes())+string(sender.Bytes()), 32)
	key, keyErr := hkdf.Key(sha256.New, material, body[:saltEnd], "Content-Encoding: aes128gcm\x00", 16)
	nonce, nonceErr := hkdf.Key(sha256.New, material, body[:saltEnd], "Content-Encoding: nonce\x00", 12)
	block, blockErr := aes.NewCipher(key)
	if err := errors.Join(sharedErr, materialErr, keyErr, nonceErr, blockErr); err != nil {
		return nil, err
	}
	gcm, err := cipher.NewGCM(block)
	if err != nil {
		return nil, err
	}
	padded, err := gcm.Open(nil, nonce, body[keyEnd:], nil)
	return bytes.TrimSuffix(bytes.TrimRight(padded, "\x00"), []byte{2}), err
}

// Settle waits until the site has sent every notification that is due.
func (s *Site) Settle() {
	s.t.Helper()
	Eventually(s.t, "the notifications to be sent", func() bool { return !s.Server.Notifier().Busy() })
}
