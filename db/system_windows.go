package db

import (
	"os"

	"golang.org/x/sys/windows"
)

// freeBytes returns what this user may still write to the disk that holds a folder.
func freeBytes(folder string) (int64, error) {
	name, err := windows.UTF16PtrFromString(folder)
	if err != nil {
		return 0, err
	}
	var free uint64
	err = windows.GetDiskFreeSpaceEx(name, &free, nil, nil)
	return int64(free), err
}

// giveToOwnerOf has nothing to do, because a new file takes its permissions from its folder.
func giveToOwnerOf(*os.File, ...string) error { return nil }
