//go:build unix

package main

import (
	"database/sql"
	"encoding/json"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"hushword/handlers/hushtest"
)

func TestTheBannerSaysWhereToGoAndWhereTheDataIs(t *testing.T) {
	p := hushword(t, "--addr", "127.0.0.1:0")
	addr := p.address()
	p.stop()
	data, err := filepath.EvalSymlinks(filepath.Join(p.Dir, "hushword.db"))
	must(t, err)
	want := "Hushword " + testVersion + " is running.\n  On this machine: http://" + addr + "\n  Data:            " + data + "\n"
	if got := p.out.String(); got != want {
		t.Errorf("the banner is\n%swant\n%s", got, want)
	}
}

func TestTheBannerNamesTheAddressForPhones(t *testing.T) {
	for _, c := range []struct {
		serve serveCommand
		here  location
		want  string
	}{
		{serveCommand{}, location{"localhost:8080", "192.0.2.7:8080"}, "http://192.0.2.7:8080"},
		{serveCommand{}, location{local: "192.0.2.9:80"}, "http://192.0.2.9:80"},
		{serveCommand{TLSCert: "cert.pem"}, location{"localhost:443", "192.0.2.7:443"}, "https://192.0.2.7:443"},
		{serveCommand{BaseURL: "https://example.org/games"}, location{"localhost:8080", "192.0.2.7:8080"}, "https://example.org/games"},
	} {
		var banner strings.Builder
		c.serve.announce(&banner, c.here)
		contains(t, banner.String(), "On phones:       "+c.want+"\n")
		if strings.Contains(banner.String(), "█") {
			t.Error("a QR code went to something that is no terminal")
		}
	}
}

// files returns all that a folder holds.
func files(t *testing.T, dir string) map[string]string {
	entries, err := os.ReadDir(dir)
	must(t, err)
	found := map[string]string{}
	for _, entry := range entries {
		found[entry.Name()] = read(t, filepath.Join(dir, entry.Name()))
	}
	return found
}

func TestABadOptionIsExplainedAndCreatesNoFile(t *testing.T) {
	taken := listenOnLoopback(t).Addr().String()
	for _, c := range []struct{ flags, says string }{
		{"--addr " + taken, taken + " is already in use"},
		{"--metrics-addr " + taken, "another port with --metrics-addr"},
		{"--addr 127.0.0.1", "cannot listen on 127.0.0.1"},
		{"--addr 127.0.0.1:99999", "cannot listen on 127.0.0.1:99999"},
		{"--db missing/hushword.db", "cannot write the database missing/hushword.db: no such file"},
		{"--db .", "is a directory"},
		{"--base-url example.org", "not an address like"},
		{"--base-url https://example.org/?games", "not an address like"},
		{"--base-url https://example.org/#games", "not an address like"},
		{"--base-url https://example.org/a/../b", "not an address like"},
		{"--base-url https://example.org/r", "a path that Hushword uses"},
		{"--base-url https://example.org/static/", "a path that Hushword uses"},
		{"--base-url https://example.org/g", "a path that Hushword uses"},
		{"--base-url https://example.org/tv/room", "a path that Hushword uses"},
		{"--base-url https://example.org/daily", "a path that Hushword uses"},
		{"--base-url https://example.org/learn", "a path that Hushword uses"},
		{"--base-url https://example.org/robots.txt", "a path that Hushword uses"},
		{"--trusted-proxies 127.0.0.1,caddy", `"caddy" is not an address`},
		{"--tls-cert cert.pem", "go together"},
		{"--tls-cert cert.pem --tls-key key.pem", "cannot use the certificate cert.pem"},
		{"--words-dir missing", "word list folder"},
		{"--push-hosts https://push.example", "--push-hosts: \"https://push.example\" is not a host"},
		{"--keep-days 6", "from 7"},
		{"--backup-days=-1", "from 0"},
		{"--max-connections 0", "at least 12"},
		{"--max-rooms 0", "at least 1"},
		{"--rate-limits maybe", "--rate-limits"},
	} {
		t.Run(c.flags, func(t *testing.T) {
			p := hushword(t, strings.Fields("--addr 127.0.0.1:0 "+c.flags)...)
			p.refuses(c.says)
			if left := files(t, p.Dir); len(left) > 0 || p.out.String() != "" {
				t.Errorf("it left %d files and printed %q", len(left), &p.out)
			}
		})
	}
}

func execute(t *testing.T, path, statements string) {
	pool, err := sql.Open("sqlite", path)
	must(t, err)
	_, err = pool.ExecContext(t.Context(), statements)
	must(t, err)
	must(t, pool.Close())
}

func TestADatabaseThatCannotBeUsedIsLeftAsItIs(t *testing.T) {
	s := start(t)
	s.game("secret-codes").Steps(3)
	s.stop()
	good := read(t, s.db)
	for name, c := range map[string]struct{ content, statements, says string }{
		"a letter":    {"Dear Robin, the games are on Friday.\n", "", "is damaged or is not a database"},
		"cut short":   {good[:len(good)/2], "", "is damaged"},
		"overwritten": {good[:8192] + strings.Repeat("?", len(good)-8192), "", "restore a backup"},
		"foreign":     {"", "CREATE TABLE recipes (name TEXT)", "belongs to another program"},
		"newer":       {good, "INSERT INTO goose_db_version (version_id, is_applied) VALUES (99, 1)", "upgrade Hushword"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			path := write(t, filepath.Join(dir, "games.db"), c.content)
			if c.statements != "" {
				execute(t, path, c.statements)
			}
			before := files(t, dir)
			hushword(t, "--addr", "127.0.0.1:0", "--db", path).refuses(path, c.says)
			hushword(t, "backup", "--db", path, path+".copy").refuses(path, c.says)
			if !maps.Equal(before, files(t, dir)) {
				t.Error("the folder has changed")
			}
		})
	}
}

func TestAnUnwritableDatabaseIsLeftAsItIs(t *testing.T) {
	s := start(t)
	s.stop()
	for says, mode := range map[string]struct{ folder, file os.FileMode }{
		"permission denied": {0o777, 0o444}, "its folder must be writable": {0o555, 0o666},
	} {
		t.Run(says, func(t *testing.T) {
			dir := t.TempDir()
			path := write(t, filepath.Join(dir, "games.db"), read(t, s.db))
			for path, mode := range map[string]os.FileMode{path: mode.file, dir: mode.folder, filepath.Dir(dir): 0o755} {
				must(t, os.Chmod(path, mode))
			}
			t.Cleanup(func() { must(t, os.Chmod(dir, 0o700)) })
			before, cmd := files(t, dir), command(t, "--addr", "127.0.0.1:0", "--db", path)
			cmd.Dir = dir
			if os.Geteuid() == 0 { // Root may write anything.
				cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
			}
			launch(t, cmd).refuses("cannot write", path, says)
			if !maps.Equal(before, files(t, dir)) {
				t.Error("the folder has changed")
			}
		})
	}
}

func TestASecondServerOnTheSameDatabaseIsTurnedAway(t *testing.T) {
	s := start(t)
	party := s.game("secret-codes")
	launch(t, s.command()).refuses(s.db, "another Hushword")
	winLive(t, party)
}

func TestFlagsAreEnvironmentVariablesToo(t *testing.T) {
	cmd := command(t, "serve", "--db", "flag.db")
	cmd.Env = []string{
		"HUSHWORD_ADDR=127.0.0.1:0", "HUSHWORD_DB=variable.db", "HUSHWORD_LOG_FORMAT=json", "HUSHWORD_MAX_ROOMS=1",
		"HUSHWORD_BASE_URL=http://example.org/games", "HUSHWORD_TRUSTED_PROXIES=192.0.2.1,127.0.0.0/8",
	}
	p := launch(t, cmd)
	robin := hushtest.NewPhone(t, "http://"+p.address()+"/games", "Robin").Create("decrypt")
	contains(t, robin.View().Source, "http://example.org/games/r/"+robin.Code)
	if second := robin.Post(robin.Home().Form("create"), "name", "Wren", "game", "decrypt"); second.Status != http.StatusTooManyRequests {
		t.Errorf("a second room answered %d, want 429", second.Status)
	}
	robin.Header.Set("X-Forwarded-Proto", "https")
	contains(t, robin.Home().Header.Get("Set-Cookie"), "; Secure")
	p.stop()

	for line := range strings.Lines(p.log.String()) {
		if !json.Valid([]byte(line)) {
			t.Errorf("a line of the log is not JSON: %s", line)
		}
	}
	if left := files(t, p.Dir); left["flag.db"] == "" || left["variable.db"] != "" {
		t.Error("the variable won over the flag")
	}
}

func TestAnEmptyVariableMeansTheDefault(t *testing.T) {
	cmd := command(t, "--addr", "127.0.0.1:0")
	cmd.Env = []string{"HUSHWORD_DB=", "HUSHWORD_KEEP_DAYS=", "HUSHWORD_LOG_LEVEL=", "HUSHWORD_TRUSTED_PROXIES="}
	p := launch(t, cmd)
	p.address()
	p.stop()
	if files(t, p.Dir)["hushword.db"] == "" {
		t.Error("there is no hushword.db")
	}
}

func TestAFolderOfWordsIsOfferedToEveryRoom(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "Garden.txt"), wordList("fern", 25))
	party := hushtest.Gather(t, start(t, "--words-dir", dir).url, "secret-codes", 2)
	contains(t, party[0].View().Source, `value="dir:Garden"`)
	party[0].Do("options", "language", "dir:Garden")
	party[0].Do("start")
	if board := strings.ToLower(strings.Join(party[1].View().Values("data-word"), " ")); strings.Count(board, "fern") != 25 {
		t.Errorf("the board is %s", board)
	}

	write(t, filepath.Join(dir, "Short.txt"), wordList("moss", 3))
	hushword(t, "--addr", "127.0.0.1:0", "--words-dir", dir).refuses("Short.txt", "25")
}
