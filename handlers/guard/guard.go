// Package guard protects the server from its clients, and clients from each other. It works out
// a request's address and origin, and keeps the limits on how often a client may ask and on how
// much it may hold. It knows no route: package handlers chooses which limit applies to what.
package guard

import (
	"log/slog"
	"net/netip"
	"net/url"
)

// Config is the host's part in the guard's decisions. The fields are those of handlers.Config.
type Config struct {
	Log            *slog.Logger
	BaseURL        *url.URL
	Proxies        []netip.Prefix
	LANHost        string
	Unlimited      bool
	MaxConnections int
}

// Guard holds the parts of this package for one server.
type Guard struct {
	Proxies  Proxies
	Origins  *Origins
	Limits   *Limits
	Warnings *Warnings
}

// New returns a guard, or an error if the base URL is not a valid origin.
func New(config Config) (*Guard, error) {
	proxies := newProxies(config.Proxies)
	origins, err := newOrigins(config.BaseURL, config.LANHost, proxies)
	if err != nil {
		return nil, err
	}
	return &Guard{
		Proxies: proxies, Origins: origins,
		Limits:   newLimits(config.Unlimited, config.MaxConnections),
		Warnings: newWarnings(config.Log, proxies, config.Unlimited),
	}, nil
}
