//go:build unix

package main

import (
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
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"hushword/handlers/hushtest"
)

// selfSigned returns the files of a certificate for 127.0.0.1, and a pool that trusts it.
func selfSigned(t *testing.T) (certFile, keyFile string, trusted *x509.CertPool) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	must(t, err)
	template := &x509.Certificate{NotAfter: time.Now().Add(time.Hour), IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}}
	cert, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	must(t, err)
	private, err := x509.MarshalPKCS8PrivateKey(key)
	must(t, err)
	certPEM, dir := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: cert}), t.TempDir()
	trusted = x509.NewCertPool()
	trusted.AppendCertsFromPEM(certPEM)
	return write(t, filepath.Join(dir, "cert.pem"), string(certPEM)),
		write(t, filepath.Join(dir, "key.pem"), string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: private}))), trusted
}

func TestAGameOverHTTPSAndHTTP2(t *testing.T) {
	cert, key, trusted := selfSigned(t)
	s := start(t, "--tls-cert", cert, "--tls-key", key)
	onlyHTTP2 := new(http.Protocols)
	onlyHTTP2.SetHTTP2(true)
	var party hushtest.Party
	for _, name := range hushtest.Names[:2] {
		phone := hushtest.NewPhone(t, "https://"+s.address(), name)
		phone.Client.Transport = &http.Transport{TLSClientConfig: &tls.Config{RootCAs: trusted}, Protocols: onlyHTTP2}
		party = append(party, phone)
	}
	response, err := party[0].Client.Do(party[0].Request(http.MethodGet, "/", nil))
	must(t, err)
	must(t, response.Body.Close())
	contains(t, response.Proto+response.Header.Get("Set-Cookie"), "HTTP/2", "; Secure")

	party[1].Join(party[0].Create("secret-codes").Code)
	party[0].Do("start")
	winLive(t, party)
	hushword(t, "healthcheck", "--addr", s.address()).succeeds()
	party[0].Listen().Next()
	s.stop()
	contains(t, s.out.String(), "https://127.0.0.1:")
}

func TestSlowHeadersAreCutOff(t *testing.T) {
	hushtest.Slow(t, "waits ten seconds for the server's timeout")
	t.Parallel()
	s := start(t)
	conn, err := s.dial(t.Context(), "tcp", "")
	must(t, err)
	defer func() { _ = conn.Close() }()
	_, err = io.WriteString(conn, "GET / HTTP/1.1\r\nHost: slow\r\nAccept-")
	must(t, err)
	s.game("secret-codes").Steps(2)
	must(t, conn.SetReadDeadline(time.Now().Add(hushtest.Patience)))
	if answer, err := io.ReadAll(conn); errors.Is(err, os.ErrDeadlineExceeded) || strings.Contains(string(answer), "200 OK") {
		t.Errorf("the connection was not cut off: %q, %v", answer, err)
	}
}

func TestHugeHeadersAreRefused(t *testing.T) {
	robin := hushtest.NewPhone(t, start(t).url, "Robin")
	for size, want := range map[int]int{16_000: 200, 16 << 10: 431, 20_000: 431, 24 << 10: 431} {
		robin.Header.Set("X-Padding", strings.Repeat("x", size))
		hushtest.Equal(t, strconv.Itoa(size)+" bytes", robin.Home().Status, want)
	}
	robin.Header["X-Padding"] = make([]string, 101)
	hushtest.Answers(t, robin.Home(), http.StatusRequestHeaderFieldsTooLarge, "headers")
}

func TestTheLogHoldsNothingAboutPlayers(t *testing.T) {
	s := start(t, "--log-level", "debug")
	party := s.game("decrypt")
	party.Who("chat").Do("chat", "text", "psst")
	party[0].Do("transfer")
	link := regexp.MustCompile(`/r/\w+/move/([\w-]+)`).FindStringSubmatch(party[0].View().Source)
	if link == nil {
		t.Fatal("there is no link that moves the seat")
	}
	party[0].Get(link[0])
	cookie := party[0].Client.Jar.Cookies(party[0].Request(http.MethodGet, "/", nil).URL)[0].Value
	s.stop()
	_, requests, _ := strings.Cut(s.log.String(), "\n")
	contains(t, requests, "route=/r/:code/move/:token status=200")
	for _, private := range []string{"psst", "Robin", link[1], cookie, "/" + party[0].Code, "127.0.0.1"} {
		if strings.Contains(requests, private) {
			t.Errorf("the log holds %q", private)
		}
	}
}

var sampleLine = regexp.MustCompile(`^(([a-z_]+?)(?:_bucket|_sum|_count)?(?:\{\w+="[^"\\]*"(?:,\w+="[^"\\]*")*\})?) (\S+)\n$`)

// scrape returns each series, and fails at any line that Prometheus would not read.
func scrape(t *testing.T, addr string) map[string]float64 {
	page := hushtest.NewPhone(t, "http://"+addr, "").Get("/metrics")
	contains(t, page.Header.Get("Content-Type"), "text/plain; version=0.0.4")
	contains(t, page.Source, "# TYPE hushword_streams gauge\n", "# TYPE hushword_changes_total counter\n",
		"# TYPE hushword_request_seconds histogram\n")
	series, family := map[string]float64{}, ""
	for line := range strings.Lines(page.Source) {
		if words := strings.Fields(line); len(words) >= 3 && words[0] == "#" {
			if words[1] == "TYPE" {
				family = words[2]
			}
			continue
		}
		sample := sampleLine.FindStringSubmatch(line)
		if sample == nil || sample[2] != family {
			t.Fatalf("%q is not a sample of %s", line, family)
		}
		if _, twice := series[sample[1]]; twice {
			t.Errorf("%s is there twice", sample[1])
		}
		value, err := strconv.ParseFloat(sample[3], 64)
		must(t, err)
		series[sample[1]] = value
		contains(t, manual(t), "`"+family+"`")
	}
	return series
}

func TestMetricsAreOnlyOnTheirOwnAddress(t *testing.T) {
	addr := freeAddress(t)
	plain, watched := start(t), start(t, "--metrics-addr", addr)
	for _, s := range []*server{plain, watched} {
		if status := hushtest.NewPhone(t, s.url, "Robin").Get("/metrics").Status; status != http.StatusNotFound {
			t.Errorf("the public address answered %d for metrics, want 404", status)
		}
	}
	party := watched.game("secret-codes")
	party.Steps(2)
	party[0].Listen().Next()
	party[0].Get("/nowhere/" + party[0].Code)

	const moves = `{route="/r/:code/:action",status="303"`
	series := scrape(t, addr)
	for name, want := range map[string]float64{
		"hushword_rooms_stored": 1, "hushword_rooms_loaded": 1, "hushword_streams": 1, "hushword_write_failures_total": 0,
		"hushword_request_seconds_count" + moves + "}": 3, "hushword_request_seconds_bucket" + moves + `,le="+Inf"}`: 3,
	} {
		if got, found := series[name]; !found || got != want {
			t.Errorf("%s is %v (found: %v), want %v", name, got, found, want)
		}
	}
	for _, bound := range []string{"0.001", "0.005", "0.025", "0.1", "0.5", "2.5"} {
		if _, found := series["hushword_request_seconds_bucket"+moves+`,le="`+bound+`"}`]; !found {
			t.Errorf("there is no bucket up to %s s", bound)
		}
	}
	for name := range series {
		if strings.Contains(name, party[0].Code) {
			t.Errorf("%s names a room", name)
		}
	}
	watched.stop()
}
