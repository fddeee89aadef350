package grid

import (
	"io/fs"
	"strconv"
	"testing"
)

func TestNoBoardRepeatsACharacterAndBoardsDiffer(t *testing.T) {
	openings := map[string]bool{}
	for board := range 300 {
		cast, seen := NewCharacters("word", strconv.Itoa(board)), map[string]bool{}
		for i := range 25 {
			role := "assassin"
			if i < 17 {
				role = "team" + strconv.Itoa(1+i%2)
			} else if i < 24 {
				role = "bystander"
			}
			picture := cast.Next(role)
			if _, err := fs.Stat(files, "assets/art/"+picture+".svg"); err != nil || seen[picture] {
				t.Fatalf("board %d: %s is repeated or has no picture: %v", board, picture, err)
			}
			seen[picture] = true
			if i == 0 {
				openings[picture] = true
			}
		}
	}
	if len(openings) != len(agents) {
		t.Errorf("only %d agents are ever the first to be found", len(openings))
	}
}
