//go:build linux

package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// program is a server to be measured: Hushword or the floor.
type program struct {
	name, db    string
	command     []string
	certificate string // a file with its key, if the server is to serve HTTPS
}

// The servers, as reports name them.
const (
	hushwordName = "Hushword"
	floorName    = "Floor"
)

func (s program) isFloor() bool { return s.name == floorName }

// programs returns Hushword, and then the floor if it is wanted.
func (o options) programs() []program {
	db, floorDB := filepath.Join(o.dir, "hushword.db"), filepath.Join(o.dir, "floor.db")
	all := []program{{hushwordName, db, []string{o.binary, "serve", "--addr", "127.0.0.1:0", "--db", db}, o.certificate}}
	if o.https {
		all[0].command = append(all[0].command, "--tls-cert", o.certificate, "--tls-key", o.certificate)
	}
	if o.floor {
		all = append(all, program{floorName, floorDB, []string{"/proc/self/exe", floorMode, floorDB, o.certificate}, o.certificate})
	}
	return all
}

// inFreshFolder returns the same options with a new folder for the databases and the certificate.
func (o options) inFreshFolder() (options, error) {
	dir, err := os.MkdirTemp(o.dir, "hushword-load-")
	o.dir = dir
	if err == nil && o.https {
		o.certificate = filepath.Join(dir, "certificate.pem")
		err = writeCertificate(o.certificate)
	}
	return o, err
}

func build(ctx context.Context, dir string) (string, error) {
	binary := filepath.Join(dir, "hushword")
	cmd := exec.CommandContext(ctx, "go", "build", "-trimpath", "-ldflags", "-s -w", "-o", binary, "hushword/cmd/hushword")
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0")
	if said, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("cannot build the server: %w\n%s", err, said)
	}
	return binary, nil
}

// process is a running server, with the phones' connections to it.
type process struct {
	client
	cmd     *exec.Cmd
	log     bytes.Buffer
	startUp time.Duration // from starting it to its first healthy answer
}

var announced = regexp.MustCompile(`https?://(?:127\.0\.0\.1|localhost):(\d+)`)

// start runs the server on a port of its own choosing, so that load can never reach another program.
func (s program) start(ctx context.Context) (*process, error) {
	p := &process{cmd: exec.CommandContext(ctx, s.command[0], s.command[1:]...)}
	p.cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "HUSHWORD_") })
	p.cmd.Env = append(p.cmd.Env, "HUSHWORD_RATE_LIMITS=off")
	p.cmd.Stderr, p.cmd.SysProcAttr = &p.log, &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	banner, err := p.cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	began := time.Now()
	if err := p.cmd.Start(); err != nil {
		return nil, err
	}
	err = io.ErrUnexpectedEOF
	for lines := bufio.NewScanner(banner); p.client == nil && lines.Scan(); {
		if found := announced.FindStringSubmatch(lines.Text()); found != nil {
			p.client, err = s.newClient("127.0.0.1:" + found[1])
		}
	}
	if err == nil {
		_, err = p.expect(ctx, http.StatusOK, request{method: http.MethodGet, path: "/healthz"})
	}
	p.startUp = time.Since(began)
	if err != nil {
		p.kill()
		return nil, fmt.Errorf("%s did not start: %w\n%s", s.name, err, &p.log)
	}
	return p, nil
}

func (s program) newClient(addr string) (client, error) {
	if s.certificate != "" {
		return newBrowsers(addr, s.certificate)
	}
	return newPool(addr), nil
}

// stop sends SIGTERM, and returns how long the server took to exit.
func (p *process) stop() (time.Duration, error) {
	defer p.closeIdle()
	killer := time.AfterFunc(stepTimeout, func() { _ = p.cmd.Process.Kill() })
	defer killer.Stop()
	began := time.Now()
	if err := errors.Join(p.cmd.Process.Signal(syscall.SIGTERM), p.cmd.Wait()); err != nil {
		return 0, fmt.Errorf("the server did not stop cleanly: %w\n%s", err, &p.log)
	}
	return time.Since(began), nil
}

// kill does nothing to a server that has stopped already.
func (p *process) kill() {
	_ = p.cmd.Process.Kill()
	_ = p.cmd.Wait()
	if p.client != nil {
		p.closeIdle()
	}
}

// cost is what a process has used: CPU so far, and resident bytes now.
type cost struct {
	cpu time.Duration
	rss float64
}

func (p *process) cost() (cost, error) {
	pid := p.cmd.Process.Pid
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	if err != nil {
		return cost{}, err
	}
	statm, err := os.ReadFile(fmt.Sprintf("/proc/%d/statm", pid))
	if err != nil {
		return cost{}, err
	}
	// Fields are counted from the end of the command's name, which may hold spaces.
	const utime, stime, tick = 11, 12, 10 * time.Millisecond
	fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
	user, userErr := strconv.Atoi(fields[utime])
	system, systemErr := strconv.Atoi(fields[stime])
	pages, pagesErr := strconv.Atoi(strings.Fields(string(statm))[1])
	return cost{cpu: time.Duration(user+system) * tick, rss: float64(pages * os.Getpagesize())}, errors.Join(userErr, systemErr, pagesErr)
}
