//go:build linux

package main

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	_ "modernc.org/sqlite" // the server's driver
)

const (
	floorMode = "serve-floor"
	floorPush = 6 << 10
	// The options of the server's own writer, but with checkpoints left to SQLite.
	floorOptions = "_pragma=busy_timeout(5000)&_pragma=journal_mode(WAL)&_pragma=foreign_keys(1)" +
		"&_pragma=synchronous(FULL)&_pragma=secure_delete(1)&_txlock=immediate"
)

var floorEvent = []byte("data: " + strings.Repeat("x", floorPush-len("data: \n\n")) + "\n\n")

// floor is the plainest server that commits each move and then tells the room.
// It has no rules, sessions or templates, and no tuning either.
type floor struct {
	insert *sql.Stmt
	mu     sync.Mutex
	rooms  map[string][]chan struct{}
}

// serveFloor serves HTTPS if it is given a certificate.
func serveFloor(ctx context.Context, path, certificate string, out io.Writer) (err error) {
	db, err := sql.Open("sqlite", path+"?"+floorOptions)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	db.SetMaxOpenConns(1)
	if _, err := db.ExecContext(ctx, `CREATE TABLE IF NOT EXISTS moves (id INTEGER PRIMARY KEY, room TEXT NOT NULL, form TEXT NOT NULL)`); err != nil {
		return err
	}
	f := &floor{rooms: map[string][]chan struct{}{}}
	f.insert, err = db.PrepareContext(ctx, `INSERT INTO moves (room, form) VALUES (?, ?)`)
	if err != nil {
		return err
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", func(http.ResponseWriter, *http.Request) {})
	mux.HandleFunc("GET /r/{code}/events", f.events)
	mux.HandleFunc("POST /r/{code}/move", f.move)
	mux.HandleFunc("POST /r/{code}/beat", func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusNoContent) })
	server := &http.Server{Handler: mux, ReadHeaderTimeout: 10 * time.Second}
	context.AfterFunc(ctx, func() { _ = server.Close() })
	if certificate != "" {
		_, _ = fmt.Fprintf(out, "https://%s\n", listener.Addr())
		err = server.ServeTLS(listener, certificate, certificate)
	} else {
		_, _ = fmt.Fprintf(out, "http://%s\n", listener.Addr())
		err = server.Serve(listener)
	}
	if !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func (f *floor) move(w http.ResponseWriter, r *http.Request) {
	code := r.PathValue("code")
	form, err := io.ReadAll(r.Body)
	if err == nil {
		// A context that can end would cost the driver a goroutine for each row.
		_, err = f.insert.ExecContext(context.Background(), code, string(form))
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	f.mu.Lock()
	for _, wake := range f.rooms[code] {
		select {
		case wake <- struct{}{}:
		default:
		}
	}
	f.mu.Unlock()
	w.WriteHeader(http.StatusNoContent)
}

func (f *floor) events(w http.ResponseWriter, r *http.Request) {
	code, wake := r.PathValue("code"), make(chan struct{}, 1)
	f.mu.Lock()
	f.rooms[code] = append(f.rooms[code], wake)
	f.mu.Unlock()
	defer func() {
		f.mu.Lock()
		defer f.mu.Unlock()
		f.rooms[code] = slices.DeleteFunc(f.rooms[code], func(other chan struct{}) bool { return other == wake })
	}()
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		if _, err := w.Write(floorEvent); err != nil {
			return
		}
		if err := http.NewResponseController(w).Flush(); err != nil {
			return
		}
		select {
		case <-wake:
		case <-r.Context().Done():
			return
		}
	}
}
