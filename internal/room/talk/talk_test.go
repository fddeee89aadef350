package talk_test

import (
	"strconv"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/room/talk"
)

func say(t *testing.T, chat talk.Chat, earlier int, text string) talk.Chat {
	t.Helper()
	said, isNew, err := chat.Check(talk.Said{Side: 1, Seat: "p1", Text: text, Earlier: earlier})
	hushtest.Must(t, err)
	if isNew {
		chat = chat.With(talk.Line{Said: said})
	}
	return chat
}

func TestARepeatedPostIsOneLineAndTheSameWordsTwiceAreTwo(t *testing.T) {
	chat := say(t, say(t, talk.Chat{}, 0, "is it  water?"), 0, "is it water?")
	hushtest.Equal(t, "lines after a repeat", len(chat.Lines), 1)
	hushtest.Equal(t, "the line", chat.Lines[0].Text, "is it water?")
	chat = say(t, chat, 1, "is it water?")
	hushtest.Equal(t, "lines by each", [2]int{chat.NextBy("p1"), chat.NextBy("p2")}, [2]int{2, 0})
}

func TestALineAndAChatHaveTheirLimits(t *testing.T) {
	refused := func(chat talk.Chat, text string) error {
		_, _, err := chat.Check(talk.Said{Text: text})
		return err
	}
	hushtest.Refused(t, refused(talk.Chat{}, " "), talk.ErrEmpty)
	hushtest.Refused(t, refused(talk.Chat{}, strings.Repeat("é", 201)), talk.ErrTooLong)
	hushtest.Refused(t, refused(talk.Chat{}, "a"+strings.Repeat("\u0301", 9)), talk.ErrStacked)
	long, heavy := say(t, talk.Chat{}, 0, strings.Repeat("é", 200)), talk.Chat{}
	for line := 1; line < 1000; line++ {
		long = say(t, long, line, strconv.Itoa(line))
	}
	for line := range 82 { // 5,000 bytes each
		heavy = say(t, heavy, line, strings.Repeat("👨‍👩‍👧‍👦", 200))
	}
	hushtest.Equal(t, "lines in a full chat", hushtest.Refused(t, refused(long, "one more"), talk.ErrFull).N, 1000)
	hushtest.Refused(t, refused(heavy, "one more"), talk.ErrFull)
}
