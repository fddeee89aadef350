package certificate

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/acme"
)

const (
	requestTimeout = 20 * time.Second
	maxAnswerBytes = 1 << 20
	maxRetries     = 4
)

// authority is the transport to an ACME server. It notes why a challenge failed, which autocert does not pass on.
type authority struct {
	directory *url.URL
	problem   atomic.Pointer[problem]
}

// problem is an authority's account of a failed challenge.
type problem struct{ Type, Detail string }

func (a *authority) client() *acme.Client {
	return &acme.Client{
		DirectoryURL: a.directory.String(),
		HTTPClient:   &http.Client{Transport: a, Timeout: requestTimeout},
		// By default the client would sit out a rate limit, or an outage, for five minutes without a word.
		RetryBackoff: func(n int, _ *http.Request, answer *http.Response) time.Duration {
			if n > maxRetries || answer.StatusCode == http.StatusTooManyRequests || answer.Header.Get("Retry-After") != "" {
				return 0
			}
			return time.Duration(n) * 250 * time.Millisecond
		},
	}
}

func (a *authority) RoundTrip(request *http.Request) (*http.Response, error) {
	answer, err := http.DefaultTransport.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	body, err := io.ReadAll(io.LimitReader(answer.Body, maxAnswerBytes))
	if err := errors.Join(err, answer.Body.Close()); err != nil {
		return nil, err
	}
	answer.Body = io.NopCloser(bytes.NewReader(body))
	var authorization struct{ Challenges []struct{ Error *problem } }
	_ = json.Unmarshal(body, &authorization) // Other answers have no challenges.
	for _, challenge := range authorization.Challenges {
		if challenge.Error != nil {
			a.problem.Store(challenge.Error)
		}
	}
	return answer, nil
}

func (a *authority) lastProblem() string {
	if p := a.problem.Load(); p != nil {
		return p.Detail
	}
	return "none reported"
}

// failure is why an order failed, as a sentence that says what to do.
type failure struct {
	sentence   string
	unanswered bool          // the authority was not reached, so the try counts against none of its limits
	retryAfter time.Duration // what the authority asked for
}

func (f failure) Error() string { return f.sentence }

func (a *authority) explain(domain string, err error) (f failure) {
	refusal, refused := errors.AsType[*acme.Error](err)
	unreached, unanswered := errors.AsType[*url.Error](err)
	challenge, host := a.problem.Load(), a.directory.Host
	if refused {
		f.retryAfter, _ = acme.RateLimit(refusal)
	}
	// One challenge may have failed and the other passed. Only a rate limit can follow from the failed one.
	if unanswered || refused && refusal.StatusCode != http.StatusTooManyRequests {
		challenge = nil
	}
	var advice, detail string
	switch {
	case challenge != nil && strings.HasSuffix(challenge.Type, ":caa"):
		advice, detail = fmt.Sprintf("the authority %s may not certify %s: allow it in the name's CAA record", host, domain), challenge.Detail
	case challenge != nil:
		advice, detail = domain+" does not lead to this server: point its A and AAAA records here, and let ports 443 and 80 through", challenge.Detail
	case unanswered:
		f.unanswered = true
		advice = fmt.Sprintf("the authority %s cannot be reached: check this machine's network and root certificates, or name another with --acme-url", host)
		detail = unreached.Err.Error()
	case refused && (refusal.StatusCode == http.StatusTooManyRequests || refusal.StatusCode >= http.StatusInternalServerError):
		advice, detail = fmt.Sprintf("the authority %s refuses to certify %s for now: try later, or name another with --acme-url", host, domain), refusal.Detail
	default:
		advice, detail = fmt.Sprintf("the authority %s refuses to certify %s: check the name, or name another authority with --acme-url", host, domain), err.Error()
		if refused {
			detail = refusal.Detail
		}
	}
	// The detail is another server's text, so it is quoted and cut to keep the sentence on one line.
	f.sentence = fmt.Sprintf("%s (%.300q)", advice, detail)
	return f
}
