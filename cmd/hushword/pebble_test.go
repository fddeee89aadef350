//go:build linux

package main

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	byteorder "encoding/binary"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/net/dns/dnsmessage"

	"hushword/handlers/hushtest"
)

// Only the first name has an address, and the authority will not certify the last.
const (
	domain        = "games.example.test"
	strayDomain   = "elsewhere.example.test"
	blockedDomain = "blocked.example.test"
)

// pebble is a certificate authority on loopback, with a name server of its own. It checks names at two fixed addresses.
type pebble struct {
	*process
	directory, https, http string
	ownCertificate         string         // by which a server trusts the directory
	root                   *x509.CertPool // by which a phone trusts what it issues
}

// startPebble issues certificates that last for so many seconds.
func startPebble(t *testing.T, seconds int) *pebble {
	hushtest.Slow(t, "needs Pebble")
	program, err := filepath.Abs("../../.cache/pebble/pebble")
	must(t, err)
	if _, err := os.Stat(program); err != nil {
		t.Fatal("Pebble is not installed: run .ci/setup, or leave this test out with -short")
	}
	cert, key, trusted := selfSigned(t)
	addr, management := freeAddress(t), freeAddress(t)
	p := &pebble{directory: "https://" + addr + "/dir", https: freeAddress(t), http: freeAddress(t), ownCertificate: cert, root: x509.NewCertPool()}
	config, err := json.Marshal(map[string]any{"pebble": map[string]any{
		"listenAddress": addr, "managementListenAddress": management, "certificate": cert, "privateKey": key, "keyAlgorithm": "ecdsa",
		"tlsPort": netip.MustParseAddrPort(p.https).Port(), "httpPort": netip.MustParseAddrPort(p.http).Port(),
		"domainBlocklist": []string{blockedDomain}, "profiles": map[string]any{"default": map[string]int{"validityPeriod": seconds}},
	}})
	must(t, err)
	cmd := exec.CommandContext(t.Context(), program, "-dnsserver", serveNames(t), "-config", write(t, filepath.Join(t.TempDir(), "pebble.json"), string(config)))
	cmd.Env = []string{"PEBBLE_VA_NOSLEEP=1"}
	p.process = launch(t, cmd)

	admin := hushtest.NewPhone(t, "https://"+management, "")
	admin.Client.Transport = &http.Transport{TLSClientConfig: &tls.Config{RootCAs: trusted}, DisableKeepAlives: true}
	p.await("its root", func() bool {
		root, err := admin.Send(admin.Request(http.MethodGet, "/roots/0", nil))
		_, directoryErr := admin.Send(admin.Request(http.MethodGet, p.directory, nil))
		return err == nil && directoryErr == nil && p.root.AppendCertsFromPEM([]byte(root.Source))
	})
	return p
}

// serveNames answers DNS over TCP, as Pebble asks it.
func serveNames(t *testing.T) (addr string) {
	listener := listenOnLoopback(t)
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			answerName(conn)
			_ = conn.Close()
		}
	}()
	return listener.Addr().String()
}

// answerName leaves it to Pebble to report a question that got no answer.
func answerName(conn net.Conn) {
	var size uint16
	_ = byteorder.Read(conn, byteorder.BigEndian, &size)
	question, _ := io.ReadAll(io.LimitReader(conn, int64(size)))
	var m dnsmessage.Message
	if m.Unpack(question) != nil || len(m.Questions) != 1 {
		return
	}
	m.Response = true
	if q := m.Questions[0]; q.Type == dnsmessage.TypeA && q.Name.String() == domain+"." {
		m.Answers = []dnsmessage.Resource{{Header: dnsmessage.ResourceHeader{Name: q.Name, Class: q.Class}, Body: &dnsmessage.AResource{A: [4]byte{127, 0, 0, 1}}}}
	}
	answer, _ := m.Pack()
	_, _ = conn.Write(append(byteorder.BigEndian.AppendUint16(nil, uint16(len(answer))), answer...))
}

// serve starts a server for a name, at the addresses that the authority checks.
func (p *pebble) serve(db, name string, flags ...string) *process {
	cmd := command(p.t, append([]string{"--db", db, "--domain", name, "--acme-url", p.directory, "--addr", p.https, "--redirect-addr", p.http}, flags...)...)
	cmd.Env = []string{"SSL_CERT_FILE=" + p.ownCertificate}
	return launch(p.t, cmd)
}

// phone speaks only HTTP/2, and checks the certificate as a browser does.
func (p *pebble) phone(name string) *hushtest.Phone {
	transport := &http.Transport{
		TLSClientConfig: &tls.Config{RootCAs: p.root}, Protocols: new(http.Protocols),
		DialContext: func(ctx context.Context, network, _ string) (net.Conn, error) {
			return new(net.Dialer).DialContext(ctx, network, p.https)
		},
	}
	transport.Protocols.SetHTTP2(true)
	phone := hushtest.NewPhone(p.t, "https://"+domain, name)
	phone.Client.Transport = transport
	return phone
}

// serial returns the number of the certificate that a new connection is given.
func (p *pebble) serial() string {
	dialer := tls.Dialer{Config: &tls.Config{ServerName: domain, RootCAs: p.root}}
	conn, err := dialer.DialContext(p.t.Context(), "tcp", p.https)
	must(p.t, err)
	defer func() { _ = conn.Close() }()
	return conn.(*tls.Conn).ConnectionState().PeerCertificates[0].SerialNumber.String()
}

func (p *pebble) orders() int { return strings.Count(p.out.String(), "Added order") }
