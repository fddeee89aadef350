//go:build linux

package main

import (
	"encoding/pem"
	"io"
	"io/fs"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"hushword/handlers/hushtest"
)

const ninetyDays = 90 * 24 * 60 * 60

func newDB(t *testing.T) string { return filepath.Join(t.TempDir(), "hushword.db") }

func TestAGameOnADomainWhoseCertificateOutlivesARestartAndTheAuthority(t *testing.T) {
	t.Parallel()
	ca, db := startPebble(t, ninetyDays), newDB(t)
	s := ca.serve(db, strings.ToUpper(domain)+".")
	s.address()
	contains(t, s.out.String(), "On phones:       https://"+domain+"\n")
	party := hushtest.Party{ca.phone("Robin"), ca.phone("Wren")}
	party[1].Join(party[0].Create("secret-codes").Code)
	contains(t, party[0].View().Source, "https://"+domain+"/r/"+party[0].Code)
	party[0].Do("start")
	winLive(t, party)
	hushword(t, "healthcheck", "--addr", ca.https, "--domain", domain).succeeds()

	plain := hushtest.NewPhone(t, "http://"+ca.http, "Jay").Get("/r/BBBB?a=%20b")
	hushtest.Equal(t, "the redirect", plain.Header.Get("Location"), "https://"+domain+"/r/BBBB?a=%20b")
	must(t, filepath.Walk(db+"-certificates", func(path string, info fs.FileInfo, err error) error {
		if err == nil && info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s is not private", path)
		}
		return err
	}))
	hushtest.Equal(t, "orders", ca.orders(), 1)

	first := ca.serial()
	s.stop()
	ca.kill()
	ca.serve(db, domain).address()
	hushtest.Equal(t, "the certificate", ca.serial(), first)
}

func TestACertificateIsRenewedWhileTheServerRuns(t *testing.T) {
	t.Parallel()
	ca := startPebble(t, 15)
	s := ca.serve(newDB(t), domain)
	s.address()
	first := ca.serial()
	s.await("the renewal", func() bool { return ca.orders() > 1 && ca.serial() != first })
}

func TestPortEightyAloneProvesTheName(t *testing.T) {
	t.Parallel()
	ca := startPebble(t, ninetyDays)
	ca.https = freeAddress(t)
	s := ca.serve(newDB(t), domain)
	s.address()
	contains(t, s.log.String(), "only on port 80")
	hushtest.Equal(t, "the home page", ca.phone("Robin").Home().Status, http.StatusOK)
}

func TestEachFailureToGetACertificateIsOneSentence(t *testing.T) {
	t.Parallel()
	ca, db := startPebble(t, ninetyDays), newDB(t)
	ca.serve(db, blockedDomain).refuses("refuses to certify "+blockedDomain, "--acme-url", "forbidden by policy")
	ca.serve(db, domain, "--addr", "127.0.0.1:0", "--redirect-addr", "off").refuses(domain+" does not lead to this server", "443", "Failed to connect to "+ca.https)
	unwritable := newDB(t)
	write(t, unwritable+"-certificates", "")
	ca.serve(unwritable, domain).refuses("cannot keep certificates in")

	// A name that is put right needs no wait after one failure.
	mended := ca.serve(db, domain)
	mended.address()
	mended.stop()
	ca.kill()
	ca.serve(newDB(t), domain).refuses("cannot be reached", "network")
}

func TestRestartsAndVisitorsDoNotHammerTheAuthority(t *testing.T) {
	t.Parallel()
	ca, db := startPebble(t, ninetyDays), newDB(t)
	for range 2 {
		ca.serve(db, strayDomain).refuses(strayDomain+" does not lead to this server", "A and AAAA")
	}
	before := ca.orders()
	waiting := &server{process: ca.serve(db, strayDomain)}
	waiting.logs("waiting before asking for a certificate again")
	contains(t, waiting.log.String(), "wait=15m", "does not lead to this server", strayDomain+"+tries")
	hushword(t, "healthcheck", "--addr", ca.https, "--domain", strayDomain).refuses("no answer from https://")
	waiting.stop()
	hushtest.Equal(t, "orders", ca.orders(), before)
}

func TestARateLimitIsToldAtOnceAndWaitedOut(t *testing.T) {
	var asked atomic.Int32
	limited := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		asked.Add(1)
		w.Header().Set("Retry-After", "7200")
		w.WriteHeader(http.StatusTooManyRequests)
		_, _ = io.WriteString(w, `{"type": "urn:ietf:params:acme:error:rateLimited", "detail": "too many\ncertificates"}`)
	}))
	defer limited.Close()
	own := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: limited.Certificate().Raw})
	ca, db := &pebble{process: &process{t: t}, directory: limited.URL, https: "127.0.0.1:0", http: "off"}, newDB(t)
	ca.ownCertificate = write(t, filepath.Join(t.TempDir(), "own.pem"), string(own))
	ca.serve(db, domain).refuses("for now: try later", `too many\ncertificates`)
	waiting := &server{process: ca.serve(db, domain)}
	waiting.logs("waiting before asking")
	if log := waiting.log.String(); asked.Load() != 1 || !strings.Contains(log, "wait=2h") {
		t.Errorf("it asked %d times, and logged\n%s", asked.Load(), log)
	}
}

func TestOptionsThatADomainCannotHaveAreRefused(t *testing.T) {
	taken := listenOnLoopback(t).Addr().String()
	for flags, says := range map[string]string{
		"--domain localhost":                     "not one public name",
		"--domain 192.0.2.7":                     "not one public name",
		"--domain https://" + domain:             "not one public name",
		"--domain " + domain + ":443":            "not one public name",
		"--domain *.example.test":                "not one public name",
		"--domain a..example.test":               "not one public name",
		"--domain a.example.test,b.example.test": "not one public name",
		"--tls-cert cert.pem --tls-key key.pem":  "gets its own certificate",
		"--base-url http://" + domain:            "--domain implies it",
		"--base-url https://" + strayDomain:      "--domain implies it",
		"--acme-url http://127.0.0.1:1/dir":      "--acme-url",
		"--domain=":                              "need --domain",
		"--addr " + taken:                        "already in use: stop the other program",
		"--redirect-addr " + taken:               "--redirect-addr, which may be off",
	} {
		// If a check let one through, only an authority of this test's would be asked.
		p := hushword(t, strings.Fields("--addr 127.0.0.1:0 --acme-url https://"+taken+" --domain "+domain+" "+flags)...)
		p.refuses(says)
		if left := files(t, p.Dir); len(left) > 0 {
			t.Errorf("%s left %d files", flags, len(left))
		}
	}
}

func TestADomainMovesTheDefaults(t *testing.T) {
	for _, c := range []struct {
		serve                serveCommand
		addr, redirect, base string
		connections          int
	}{
		{serveCommand{}, ":8080", "", "", 12000},
		{serveCommand{Domain: "spiele.münchen.test"}, ":443", ":80", "https://spiele.xn--mnchen-3ya.test", 4000},
		{serveCommand{Domain: domain, Addr: "192.0.2.7:443"}, "192.0.2.7:443", "192.0.2.7:80", "https://" + domain, 4000},
		{serveCommand{Domain: domain, Addr: ":8443", MaxConnections: new(12000)}, ":8443", "", "https://" + domain, 12000},
	} {
		must(t, c.serve.applyDomain())
		hushtest.Equal(t, "--addr", c.serve.Addr, c.addr)
		hushtest.Equal(t, "--redirect-addr", c.serve.redirectAddr(), c.redirect)
		hushtest.Equal(t, "--base-url", c.serve.BaseURL, c.base)
		hushtest.Equal(t, "--max-connections", c.serve.maxConnections(), c.connections)
	}
}

func TestAPortThatIsNotAllowedSaysHowToAllowIt(t *testing.T) {
	if first, _ := os.ReadFile("/proc/sys/net/ipv4/ip_unprivileged_port_start"); string(first) != "1024\n" {
		t.Skip("this system does not keep the low ports for root")
	}
	cmd := command(t, "--domain", domain, "--acme-url", "https://"+listenOnLoopback(t).Addr().String(), "--addr", net.JoinHostPort("127.0.0.1", "443"))
	cmd.Dir = "/"
	if os.Geteuid() == 0 {
		cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
	}
	launch(t, cmd).refuses("may not listen on 127.0.0.1:443", "setcap")
}
