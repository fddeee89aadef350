//go:build linux

package main

import (
	"bytes"
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"io"
	"net"
	"net/http"
	"os"
	"strings"
	"sync"
	"time"
)

// writeCertificate writes one file that holds a key and its certificate for loopback.
func writeCertificate(path string) error {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return err
	}
	template := &x509.Certificate{NotAfter: time.Now().AddDate(0, 0, 7), IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}}
	public, publicErr := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	private, privateErr := x509.MarshalPKCS8PrivateKey(key)
	both := append(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: public}), pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: private})...)
	return errors.Join(publicErr, privateErr, os.WriteFile(path, both, 0o600))
}

// browsers gives each phone one HTTP/2 connection, which its stream and its posts share, as in a browser.
type browsers struct {
	addr      string
	transport *http.Transport
	mu        sync.Mutex
	byCookie  map[string]func() (*http.ClientConn, error)
}

func newBrowsers(addr, certificate string) (*browsers, error) {
	trusted, err := os.ReadFile(certificate)
	transport := &http.Transport{
		TLSClientConfig: &tls.Config{RootCAs: x509.NewCertPool()}, Protocols: new(http.Protocols), DisableCompression: true,
		HTTP2: &http.HTTP2Config{MaxReadFrameSize: 16 << 10}, // as browsers have it
	}
	transport.TLSClientConfig.RootCAs.AppendCertsFromPEM(trusted)
	transport.Protocols.SetHTTP2(true)
	return &browsers{addr: addr, transport: transport, byCookie: map[string]func() (*http.ClientConn, error){}}, err
}

// connection returns the phone's own. Phones that have no cookie yet share one.
func (b *browsers) connection(ctx context.Context, cookie string) (*http.ClientConn, error) {
	b.mu.Lock()
	dial := b.byCookie[cookie]
	if dial == nil {
		dial = sync.OnceValues(func() (*http.ClientConn, error) { return b.transport.NewClientConn(ctx, "https", b.addr) })
		b.byCookie[cookie] = dial
	}
	b.mu.Unlock()
	return dial()
}

func (b *browsers) send(ctx context.Context, r request) (*http.Response, error) {
	conn, err := b.connection(ctx, r.cookie)
	if err != nil {
		return nil, err
	}
	sent, err := http.NewRequestWithContext(ctx, r.method, "https://"+b.addr+r.path, bytes.NewReader(r.form))
	if err != nil {
		return nil, err
	}
	for line := range strings.Lines(browserHeaders) {
		name, value, _ := strings.Cut(strings.TrimSpace(line), ": ")
		sent.Header.Set(name, value)
	}
	if r.cookie != "" {
		sent.Header.Set("Cookie", r.cookie)
	}
	if r.method == http.MethodPost {
		sent.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	return conn.RoundTrip(sent)
}

func (b *browsers) exchange(ctx context.Context, r request) (*http.Response, []byte, error) {
	ctx, cancel := context.WithTimeout(ctx, stepTimeout)
	defer cancel()
	answer, err := b.send(ctx, r)
	if err != nil {
		return nil, nil, err
	}
	body, err := io.ReadAll(answer.Body)
	return answer, body, errors.Join(err, answer.Body.Close())
}

func (b *browsers) stream(ctx context.Context, r request) (*http.Response, error) {
	return b.send(context.WithoutCancel(ctx), r) // The stream outlives the step that opens it.
}

func (b *browsers) closeIdle() {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, dial := range b.byCookie {
		if conn, err := dial(); err == nil {
			_ = conn.Close()
		}
	}
	clear(b.byCookie)
}
