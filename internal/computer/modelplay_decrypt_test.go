package computer_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"hushword/internal/game"
	"hushword/internal/game/decrypt"
)

// sheet is one team's half of a game of Decrypt, which no interception ever ends.
type sheet struct {
	*table
	decrypt.Observation
}

func newSheet(t testing.TB, seed int, language string) *sheet {
	s := &sheet{table: deal(t, decrypt.Game, seed, language), Observation: decrypt.Observation{Seat: "p0", Side: 1, Waiting: []game.Seat{"p0"}}}
	s.brief.Strength, s.Teams[0].Keywords = game.Sharp, [decrypt.Keywords]string(s.words)
	return s
}

// drawCode depends only on the keywords and the round, so that every version of the computer meets the same codes.
func (s *sheet) drawCode() decrypt.Code {
	digits := seeded(len(s.Past) + 100*len(strings.Join(s.words, ""))).Perm(decrypt.Keywords)
	return decrypt.Code{digits[0] + 1, digits[1] + 1, digits[2] + 1}
}

// encrypt has the computer write the next round's clues.
func (s *sheet) encrypt() decrypt.Turn {
	s.May, s.Writing.Code = decrypt.May{GiveClues: true}, s.drawCode()
	move, _ := s.player.Move(&s.Observation, s.brief, s.rng)
	turn := decrypt.Turn{Team: 1, Code: s.Writing.Code, Clues: move.(decrypt.GiveClues).Clues}
	s.Past = append(s.Past, turn, decrypt.Turn{Team: 2})
	return turn
}

func (s *sheet) decode(clues [3]string) decrypt.Code {
	s.May, s.Now = decrypt.May{Answer: true}, decrypt.Current{Team: 1, Clues: clues}
	move, _ := s.player.Move(&s.Observation, s.brief, s.rng)
	return move.(decrypt.Answer).Code
}

func (s *sheet) keywords() string {
	return fmt.Sprintf("keywords: 1 %s, 2 %s, 3 %s, 4 %s", s.words[0], s.words[1], s.words[2], s.words[3])
}

func readDecrypt(t testing.TB, seed int, model *script) counts {
	const rounds = 6
	s := newSheet(t, seed, "en")
	for range seed % rounds {
		s.encrypt()
	}
	turn, result := s.encrypt(), counts{}
	if !model.answer(fmt.Sprintf("DECODE %s\n%s", strings.Join(turn.Clues[:], " / "), s.keywords()), func(move string) error {
		var code decrypt.Code
		_, err := fmt.Sscanf(move, "code %1d%1d%1d", &code[0], &code[1], &code[2])
		if err != nil || slices.Min(code[:]) < 1 || slices.Max(code[:]) > decrypt.Keywords {
			return errors.New("write: code 312")
		}
		result.note("codes decoded", code == turn.Code)
		return nil
	}) {
		return nil
	}
	return result
}

func giveDecrypt(t testing.TB, seed int, model *script) counts {
	s, result := newSheet(t, 1000+seed, "en"), counts{} // The model has not seen these keywords as a decoder.
	code := s.drawCode()
	if !model.answer(fmt.Sprintf("WRITE CLUES for %v\n%s", code, s.keywords()), func(move string) error {
		list, ok := strings.CutPrefix(move, "clues ")
		clues := strings.Split(list, "/")
		if !ok || len(clues) != len(code) {
			return errors.New("write: clues FIRST / SECOND / THIRD")
		}
		result.note("codes decoded", s.decode([3]string(clues)) == code)
		return nil
	}) {
		return nil
	}
	return result
}
