package main

import (
	"cmp"
	"fmt"

	"hushword/internal/notify"
)

func (c *serveCommand) pushHosts() (notify.Hosts, error) {
	hosts, err := notify.ParseHosts(cmp.Or(c.PushHosts, notify.DefaultHosts))
	if err != nil {
		return nil, fmt.Errorf("--push-hosts: %w", err)
	}
	return hosts, nil
}
