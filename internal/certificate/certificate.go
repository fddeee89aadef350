// Package certificate gets the certificate for one name from an ACME authority, and keeps it renewed.
// autocert does the asking. This package asks at start instead of at the first visit, says
// in one sentence why that failed, and keeps restarts from asking more often than authorities allow.
package certificate

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"
)

// LetsEncrypt is the directory of the default authority.
const LetsEncrypt = autocert.DefaultACMEDirectory

// Keeper holds the certificate of one name.
type Keeper struct {
	domain    string
	folder    string
	log       *slog.Logger
	authority *authority
	manager   *autocert.Manager
	obtained  atomic.Bool
}

// New returns a keeper that stores its keys under folder. It writes nothing and contacts nobody until Obtain.
func New(domain string, directory *url.URL, folder string, log *slog.Logger) *Keeper {
	// Each authority has its own folder, so that a test authority's certificate is not served after a change to a real one.
	k := &Keeper{domain: domain, folder: filepath.Join(folder, directory.Hostname()), log: log, authority: &authority{directory: directory}}
	k.manager = &autocert.Manager{
		Prompt: autocert.AcceptTOS,
		Cache:  autocert.DirCache(k.folder),
		Client: k.authority.client(),
		// There is no HostPolicy, because current is the only caller that can start an order, and it names the domain itself.
	}
	return k
}

// TLSConfig answers the authority's challenges, and gives everyone else the certificate once there is one.
func (k *Keeper) TLSConfig() *tls.Config {
	config := k.manager.TLSConfig()
	config.MinVersion = tls.VersionTLS12
	config.GetCertificate = func(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
		if slices.Equal(hello.SupportedProtos, []string{acme.ALPNProto}) {
			return k.manager.GetCertificate(hello)
		}
		if !k.obtained.Load() {
			return nil, errors.New("there is no certificate yet")
		}
		return k.current()
	}
	return config
}

// current returns the certificate, and orders one if there is none. A visitor's own hello is never
// passed on: autocert would refuse the health check, which names no host, and order a second certificate for RSA.
func (k *Keeper) current() (*tls.Certificate, error) {
	return k.manager.GetCertificate(&tls.ClientHelloInfo{
		ServerName: k.domain, CipherSuites: []uint16{tls.TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256},
	})
}

// Redirect returns the handler for plain HTTP. It answers the authority's challenges,
// and sends everyone else to the same path on the site's host, whatever host they named.
func (k *Keeper) Redirect(site *url.URL) http.Handler {
	return k.manager.HTTPHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		to := url.URL{Scheme: "https", Host: site.Host, Path: r.URL.Path, RawPath: r.URL.RawPath, RawQuery: r.URL.RawQuery}
		http.Redirect(w, r, to.String(), http.StatusTemporaryRedirect)
	}))
}

// Obtain returns once there is a certificate, which from then on is renewed in the background. A stored one that is
// still valid needs no authority. Otherwise TLSConfig and Redirect must be served already, for the challenges.
func (k *Keeper) Obtain(ctx context.Context) error {
	if !k.isStored(ctx) {
		if err := k.order(ctx); err != nil {
			return err
		}
	}
	if _, err := k.current(); err != nil {
		return fmt.Errorf("cannot use the certificate in %s: %w", k.folder, err)
	}
	k.obtained.Store(true)
	return nil
}

// isStored reports whether the folder holds a certificate that is valid now.
func (k *Keeper) isStored(ctx context.Context) bool {
	keyAndChain, err := k.manager.Cache.Get(ctx, k.domain)
	if err != nil {
		return false
	}
	stored, err := tls.X509KeyPair(keyAndChain, keyAndChain)
	now := time.Now()
	return err == nil && now.After(stored.Leaf.NotBefore) && now.Before(stored.Leaf.NotAfter)
}

// order asks the authority once, after any pause that earlier failures call for.
func (k *Keeper) order(ctx context.Context) error {
	tries := readTries(filepath.Join(k.folder, k.domain+"+tries"))
	if pause := tries.pause(time.Now()); pause > 0 {
		k.log.Error("waiting before asking for a certificate again: to ask now, delete the file and restart",
			"wait", pause.Round(time.Minute), "file", tries.path, "error", tries.Failure)
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	// The try is counted first, so that neither a crash nor a full disk lets the next start ask at once.
	if err := tries.begin(time.Now()); err != nil {
		return fmt.Errorf("cannot keep certificates in %s: make it writable, or name another place with --db (%w)", k.folder, err)
	}
	done := make(chan error, 1)
	go func() { // autocert takes no context.
		_, err := k.current()
		done <- err
	}()
	select {
	case <-ctx.Done():
		return ctx.Err()
	case err := <-done:
		if err != nil {
			failure := k.authority.explain(k.domain, err)
			return errors.Join(failure, tries.fail(time.Now(), failure))
		}
	}
	if k.authority.problem.Load() != nil {
		k.log.Warn("the authority reached this server only on port 80: check that phones can reach port 443", "problem", k.authority.lastProblem())
	}
	if !k.isStored(ctx) { // autocert drops the error.
		k.log.Warn("the certificate could not be stored, so the next start must ask for another", "folder", k.folder)
		return nil
	}
	return tries.forget()
}

// Watch logs once a day while the renewal is overdue, until ctx ends. autocert tries every hour or so, but says nothing.
func (k *Keeper) Watch(ctx context.Context) {
	for days := time.Tick(24 * time.Hour); ; {
		select {
		case <-days:
		case <-ctx.Done():
			return
		}
		if held, err := k.current(); err == nil && renewalIsOverdue(held.Leaf.NotBefore, held.Leaf.NotAfter, time.Now()) {
			k.log.Error("the certificate has not been renewed: check that the name still points here, and that the authority can be reached",
				"expires", held.Leaf.NotAfter, "last_problem", k.authority.lastProblem())
		}
	}
}

// renewalIsOverdue allows a tenth of autocert's margin, which is a third of a certificate's life and at most 30 days.
func renewalIsOverdue(from, until, now time.Time) bool {
	margin := min(until.Sub(from)/3, 30*24*time.Hour)
	return until.Sub(now) < margin-margin/10
}
