package person

import "testing"

func TestALinkCodeIsReadHoweverItIsTyped(t *testing.T) {
	for _, typed := range []string{"BCDFGHJKLM", " bcdfg-hjklm ", "ＢＣＤＦＧ　ｈｊｋｌｍ", "\u200fBCDFG HJKLM"} {
		if got := ReadCode(typed); got != "BCDFGHJKLM" {
			t.Errorf("%q is read as %q", typed, got)
		}
	}
}
