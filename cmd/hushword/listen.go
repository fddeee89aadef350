package main

import (
	"context"
	"errors"
	"fmt"
	"net"
)

// listeners are the server's ports. Those that it was not asked for are nil.
type listeners struct{ site, redirect, metrics net.Listener }

func (c *serveCommand) listen(ctx context.Context) (l listeners, err error) {
	l.site, err = listen(ctx, c.Addr, "--addr")
	if addr := c.redirectAddr(); err == nil && addr != "" {
		l.redirect, err = listen(ctx, addr, "--redirect-addr, which may be off")
	}
	if err == nil && c.MetricsAddr != "" {
		l.metrics, err = listen(ctx, c.MetricsAddr, "--metrics-addr")
	}
	return l, err
}

func listen(ctx context.Context, addr, flag string) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", addr)
	switch {
	case errors.Is(err, errAddressInUse):
		return nil, fmt.Errorf("the address %s is already in use: stop the other program, or choose another port with %s", addr, flag)
	case errors.Is(err, errPortNotAllowed):
		return nil, fmt.Errorf("this user may not listen on %s: allow it, on Linux with sudo setcap cap_net_bind_service=+ep on this program, "+
			"or choose another port with %s", addr, flag)
	case err != nil:
		return nil, fmt.Errorf("cannot listen on %s: %w", addr, errors.Unwrap(err))
	}
	return listener, nil
}
