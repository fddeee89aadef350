//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
)

// client is how phones reach a server: a pool over HTTP/1, or browsers over HTTP/2.
type client interface {
	// exchange returns an answer with its body read and closed.
	exchange(context.Context, request) (*http.Response, []byte, error)
	// stream returns an answer whose body the caller reads and closes.
	stream(context.Context, request) (*http.Response, error)
	closeIdle()
}

type request struct {
	method, path, cookie string
	form                 []byte
}

var errRefused = errors.New("refused")

// expect returns the headers of an answer that has this status.
func (p *process) expect(ctx context.Context, status int, r request) (http.Header, error) {
	answer, body, err := p.exchange(ctx, r) //nolint:bodyclose // exchange has closed it.
	switch {
	case err != nil:
		return nil, err
	case answer.StatusCode == status:
		return answer.Header, nil
	case answer.StatusCode/100 == 4:
		return nil, fmt.Errorf("%s was %w: %s %.200q", r.path, errRefused, answer.Status, body)
	}
	return nil, fmt.Errorf("%s answered %s %.200q", r.path, answer.Status, body)
}

func (p *process) post(ctx context.Context, path, cookie string, form []byte) (http.Header, error) {
	return p.expect(ctx, http.StatusNoContent, request{http.MethodPost, path, cookie, form})
}
