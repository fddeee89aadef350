package decrypt_test

import (
	"reflect"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/game/decrypt"
)

func TestTeammatesBuildOneDraft(t *testing.T) {
	table := sit(t)
	table.write()
	table.do(robin, picks(3, 0, 0))
	table.do(finch, picks(0, 0, 4))
	hushtest.Equal(t, "draft", table.seenBy(robin).Huddle.Draft, decrypt.Code{3, 0, 4})
	table.do(finch, picks(0, 3, 0)) // A digit can be in one place only.
	hushtest.Equal(t, "draft", table.seenBy(robin).Huddle.Draft, decrypt.Code{0, 3, 4})
	hushtest.Refused(t, table.try(robin, picks(5, 0, 0)), decrypt.ErrBadDigits)
	table.expect(decrypt.PhaseDecode, robin, finch)

	table.answer(true)
	table.play(".")
	table.write()
	hushtest.Equal(t, "the next turn's draft", table.seenBy(finch).Huddle.Draft, decrypt.Code{0, 0, 0})
}

func TestTheDecodersDraftWhileTheOpponentsAnswer(t *testing.T) {
	table := sit(t)
	table.play("..")
	hushtest.Refused(t, table.try(finch, picks(2, 0, 0)), game.ErrStale)
	table.write()
	step := table.step()
	table.do(finch, picks(2, 0, 0))
	table.answer(false)
	hushtest.Equal(t, "a pick that crossed with their answer", table.tryAt(step, wren, picks(0, 1, 0)), nil)
	hushtest.Equal(t, "draft", table.seenBy(finch).Huddle.Draft, decrypt.Code{2, 1, 0})
	hushtest.Refused(t, table.tryAt(step, lark, picks(1, 0, 0)), game.ErrStale)
}

func TestTheEncryptorIsSilentFromTheCodeToTheReveal(t *testing.T) {
	table := sit(t)
	table.play("..")
	for _, next := range []func(){func() { table.write() }, func() { table.answer(false) }, func() { table.answer(true) }} {
		for _, move := range talk {
			hushtest.Refused(t, table.try(robin, move), decrypt.ErrKnowsCode)
		}
		next()
	}
	table.do(robin, decrypt.Note{Column: 1, Text: "phew"})
}

func TestTheHuddleStaysInTheTeamAndMakesNoMoveStale(t *testing.T) {
	table := sit(t)
	table.play("..")
	table.write()
	opponent, public, step := table.seenBy(finch), table.seenBy(spectator), table.step()
	table.do(lark, decrypt.Note{Column: 2, Text: "something cold?"})
	table.do(lark, picks(2, 0, 0))
	hushtest.Equal(t, "an opponent sees no change", reflect.DeepEqual(table.seenBy(finch), opponent), true)
	hushtest.Equal(t, "a spectator sees no change", reflect.DeepEqual(table.seenBy(spectator), public), true)
	hushtest.Equal(t, "step", table.step(), step)

	huddle := table.seenBy(swift).Huddle
	hushtest.Equal(t, "note", huddle.Notes[1], "something cold?")
	table.do(swift, decrypt.Note{Column: 2, Text: ""})
	hushtest.Equal(t, "a note after an empty one", table.seenBy(lark).Huddle.Notes[1], "something cold?")
	hushtest.Refused(t, table.try(swift, decrypt.Note{Column: 2, Text: "an older note", Erase: true}), decrypt.ErrNoteChanged)
	for range 2 {
		table.do(swift, decrypt.Note{Column: 2, Text: "something cold?", Erase: true})
	}
	hushtest.Equal(t, "a cleared note", table.seenBy(lark).Huddle.Notes[1], "")
}

func TestTheHuddlesLimits(t *testing.T) {
	table := sit(t)
	hushtest.Refused(t, table.try(lark, decrypt.Note{Column: 1, Text: strings.Repeat("é", 41)}), decrypt.ErrNoteTooLong)
	for _, column := range []int{-1, 0, 5} {
		hushtest.Refused(t, table.try(lark, decrypt.Note{Column: column, Text: "cold"}), decrypt.ErrNoColumn)
	}
	table.do(lark, decrypt.Note{Column: 4, Text: strings.Repeat("é", 40)})

	table.apply(table.match.End())
	hushtest.Equal(t, "outcome", table.match.Status().For(1), game.Ended)
	hushtest.Refused(t, table.try(robin, decrypt.Note{Column: 1, Text: "too late"}), game.ErrStale)
}
