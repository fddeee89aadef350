//go:build unix

package main

import (
	"fmt"
	"net"
	"net/http"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"hushword/handlers/hushtest"
)

// proxy wraps a snippet of the manual in what it takes to run on a loopback port.
type proxy func(t *testing.T, dir, addr, snippet string) *exec.Cmd

func caddy(t *testing.T, dir, addr, snippet string) *exec.Cmd {
	site := strings.Replace(snippet, "example.org {", "http://"+addr+" {\n\tbind 127.0.0.1", 1)
	if site == snippet {
		t.Fatalf("the manual's site is not example.org:\n%s", snippet)
	}
	config := write(t, filepath.Join(dir, "Caddyfile"), strings.Replace(site, "{\n", "{\n\tadmin off\n\tauto_https off\n\tgrace_period 1s\n", 1))
	cmd := exec.CommandContext(t.Context(), installed(t, "caddy"), "run", "--config", config, "--adapter", "caddyfile")
	cmd.Env = []string{"HOME=" + dir}
	return cmd
}

func nginx(t *testing.T, dir, addr, snippet string) *exec.Cmd {
	config := "daemon off; error_log stderr; master_process off; pid nginx.pid; events {}\nhttp {\naccess_log access.log;\n"
	for _, kind := range []string{"client_body", "proxy", "fastcgi", "uwsgi", "scgi"} {
		config += fmt.Sprintf("%s_temp_path %[1]s;\n", kind)
	}
	config += "server {\nlisten " + addr + ";\n" + snippet + "}\n}\n"
	return exec.CommandContext(t.Context(), installed(t, "nginx"), "-p", dir, "-e", "stderr", "-c", write(t, filepath.Join(dir, "nginx.conf"), config))
}

func installed(t *testing.T, program string) string {
	for _, name := range []string{program, "/usr/sbin/" + program} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Fatal(program + " is not installed: run .ci/setup, or leave this test out with -short")
	return ""
}

func TestAGameBehindTheProxiesOfTheManual(t *testing.T) {
	hushtest.Slow(t, "plays four games through Caddy and nginx")
	for language, run := range map[string]proxy{"caddyfile": caddy, "nginx": nginx} {
		for i, base := range []string{"", "/games"} {
			t.Run(language+base, func(t *testing.T) {
				addr := freeAddress(t)
				site := "http://" + addr + base
				s := start(t, "--base-url", site, "--trusted-proxies", "127.0.0.1")
				snippet := snippets(t, language)[i]
				if !strings.Contains(snippet, "127.0.0.1:8080") {
					t.Fatalf("the manual's server is not at 127.0.0.1:8080:\n%s", snippet)
				}
				dir := t.TempDir()
				p := launch(t, run(t, dir, addr, strings.ReplaceAll(snippet, "127.0.0.1:8080", s.address())))
				p.await("listening", func() bool {
					conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", addr)
					if err == nil {
						must(t, conn.Close())
					}
					return err == nil
				})
				playThrough(t, site, base)
				hushword(t, "healthcheck", "--addr", site).succeeds()
				const secret = "a-private-link"
				openLinks(t, site, secret, http.StatusNotFound)
				s.stop()
				openLinks(t, site, secret, http.StatusBadGateway)
				must(t, p.Process.Signal(syscall.SIGTERM))
				p.exitCode()
				logs := p.log.String() + p.out.String()
				if language == "nginx" {
					logs += read(t, filepath.Join(dir, "access.log"))
				}
				if strings.Contains(logs, secret) {
					t.Errorf("the proxy logged a private link:\n%s", logs)
				}
			})
		}
	}
}

// openLinks asks for each kind of private link, and for a file that such a page refers to.
func openLinks(t *testing.T, site, secret string, status int) {
	phone := hushtest.NewPhone(t, site, "Jay")
	for _, link := range []string{site + "/r/BBBB/move/" + secret, site + "/g/" + secret} {
		phone.Header.Set("Referer", link)
		for _, target := range []string{link, site + "/static/missing.css"} {
			hushtest.Equal(t, target, phone.Get(target).Status, status)
		}
	}
}

func playThrough(t *testing.T, site, base string) {
	party := hushtest.Gather(t, site, "secret-codes", 2)
	robin := party[0]
	for _, phone := range party {
		// As a browser sends them: proxies treat a compressible answer differently.
		phone.Client.Transport = &http.Transport{DisableKeepAlives: true}
		phone.Header.Set("Origin", strings.TrimSuffix(site, base))
	}
	lobby := robin.View()
	contains(t, lobby.Source, site+"/r/"+robin.Code)
	for _, target := range append(lobby.Values("src"), lobby.Values("href")...) {
		if !strings.HasPrefix(target, "/") {
			continue
		}
		if status := robin.Get(target).Status; status != http.StatusOK || !strings.HasPrefix(target, base+"/") {
			t.Errorf("the lobby's link to %s answered %d", target, status)
		}
	}
	// People type the address without its last slash.
	if bare := robin.Get(site); base != "" && !strings.HasSuffix(bare.Header.Get("Location"), base+"/") {
		t.Errorf("%s answered %d, and leads to %q", site, bare.Status, bare.Header.Get("Location"))
	}
	// Percent-encoded, this list is more than nginx takes by default.
	robin.Do("words", "words", wordList(strings.Repeat("ü", 20), 10_000))
	robin.Do("start")
	winLive(t, party)
}
