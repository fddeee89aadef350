package main

import (
	"fmt"
	"io"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/skip2/go-qrcode"
	"golang.org/x/term"
)

// location is where a listener can be reached, as hosts with ports.
type location struct {
	local string
	lan   string // empty unless it listens on every interface and one is on a network
}

func locate(addr net.Addr) location {
	bound, _ := netip.ParseAddrPort(addr.String())
	if !bound.Addr().IsUnspecified() {
		return location{local: addr.String()}
	}
	port := strconv.Itoa(int(bound.Port()))
	here := location{local: "localhost:" + port}
	if lan := lanAddress(); lan.IsValid() {
		here.lan = net.JoinHostPort(lan.String(), port)
	}
	return here
}

// lanAddress prefers a private address on a real interface to those of containers and tunnels.
func lanAddress() (best netip.Addr) {
	virtual := []string{"docker", "br-", "veth", "virbr", "vmnet", "vEthernet", "tun", "utun", "wg", "tailscale"}
	interfaces, _ := net.Interfaces()
	for _, iface := range interfaces {
		if iface.Flags&net.FlagUp == 0 || slices.ContainsFunc(virtual, func(prefix string) bool { return strings.HasPrefix(iface.Name, prefix) }) {
			continue
		}
		addrs, _ := iface.Addrs()
		for _, a := range addrs {
			prefix, _ := netip.ParsePrefix(a.String())
			if ip := prefix.Addr(); ip.Is4() && ip.IsGlobalUnicast() && (!best.IsValid() || ip.IsPrivate() && !best.IsPrivate()) {
				best = ip
			}
		}
	}
	return best
}

func (c *serveCommand) announce(out io.Writer, here location) {
	scheme := "http://"
	if c.servesHTTPS() {
		scheme = "https://"
	}
	phones := c.BaseURL
	if bound, err := netip.ParseAddrPort(here.local); phones == "" && err == nil && !bound.Addr().IsLoopback() {
		phones = scheme + here.local
	}
	if phones == "" && here.lan != "" {
		phones = scheme + here.lan
	}
	data, err := filepath.Abs(c.DB)
	if err != nil {
		data = c.DB
	}
	banner := fmt.Sprintf("Hushword %s is running.\n", version)
	if c.Domain == "" { // The certificate of a domain is not valid for a local address.
		banner += "  On this machine: " + scheme + here.local + "\n"
	}
	if phones != "" {
		banner += "  On phones:       " + phones + "\n"
	}
	banner += "  Data:            " + data + "\n"
	if file, ok := out.(*os.File); ok && phones != "" && term.IsTerminal(int(file.Fd())) {
		if code, err := qrcode.New(phones, qrcode.Low); err == nil {
			coloured := enableColours(file)
			banner += "\n" + whiteOnBlack(code.ToSmallString(false), coloured)
		}
	}
	_, _ = io.WriteString(out, banner) // A closed terminal is no reason to stop serving.
}

// whiteOnBlack draws a QR code white on black whatever the terminal's theme. Its blocks are the
// light modules, so a light theme would invert it. Themes do not change these two of the 256 colours.
func whiteOnBlack(code string, hasColours bool) string {
	if !hasColours {
		return code
	}
	var coloured strings.Builder
	for line := range strings.Lines(code) {
		coloured.WriteString("\x1b[38;5;231;48;5;16m" + strings.TrimSuffix(line, "\n") + "\x1b[0m\n")
	}
	return coloured.String()
}
