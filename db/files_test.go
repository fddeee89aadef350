//go:build unix

package db

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"
)

func TestLosingAnyFileRefusesWritesAndLosesNothing(t *testing.T) {
	for name, mishap := range map[string]func(path string) (kept string, err error){
		"moved": func(path string) (string, error) { return path + ".moved", os.Rename(path, path+".moved") },
		"replaced": func(path string) (string, error) {
			return path + ".moved", errors.Join(os.Rename(path, path+".moved"), os.WriteFile(path, nil, 0o600))
		},
		"its log deleted":   func(path string) (string, error) { return path, os.Remove(path + "-wal") },
		"its index deleted": func(path string) (string, error) { return path, os.Remove(path + "-shm") },
		"its folder moved": func(path string) (string, error) {
			dir := filepath.Dir(path)
			return filepath.Join(dir+".moved", filepath.Base(path)), os.Rename(dir, dir+".moved")
		},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				path, kept := newPath(t), ""
				with(t, path, func(s *Store) {
					must(t, s.Write(addRoom("BCDF")))
					var err error
					kept, err = mishap(path)
					must(t, err)
					time.Sleep(checkFilesEvery)
					refused(t, s.Write(addRoom("GHJK")), ErrMoved.Error())
					refused(t, s.Check(), ErrMoved.Error())
					refused(t, s.checkpointer.pool.PingContext(t.Context()), ErrMoved.Error()) // It has not connected yet.
				})
				with(t, kept, func(s *Store) {
					if !has(t, s, "BCDF") || has(t, s, "GHJK") {
						t.Error("it does not hold just what was acknowledged")
					}
				})
			})
		})
	}
}
