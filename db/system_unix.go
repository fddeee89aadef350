//go:build unix

package db

import (
	"os"
	"syscall"
)

// freeBytes returns what a user other than root may still write to the disk that holds a folder.
func freeBytes(folder string) (int64, error) {
	var disk syscall.Statfs_t
	err := syscall.Statfs(folder, &disk)
	return int64(disk.Bavail) * int64(disk.Bsize), err //nolint:unconvert // The types differ between systems.
}

// giveToOwnerOf hands a file that root has made to the owner of the first path that is not root's.
// A service that runs as that user could not open it otherwise.
func giveToOwnerOf(file *os.File, paths ...string) error {
	if os.Geteuid() != 0 {
		return nil
	}
	for _, path := range paths {
		var owner syscall.Stat_t
		if syscall.Stat(path, &owner) == nil && owner.Uid != 0 {
			return file.Chown(int(owner.Uid), int(owner.Gid))
		}
	}
	return nil
}
