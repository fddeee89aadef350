//go:build unix

package main

import (
	"net/http"
	"testing"

	"hushword/handlers/hushtest"
)

// No game waits for this phone, so nothing is sent.
func TestThePushHostsFlagDecidesWhoMaySubscribe(t *testing.T) {
	service := hushtest.NewPushService(t)
	for hosts, want := range map[string]int{
		service.Listener.Addr().String(): http.StatusSeeOther, "": http.StatusUnprocessableEntity, "off": http.StatusForbidden,
	} {
		phone := hushtest.NewPhone(t, start(t, "--push-hosts="+hosts).url, "Robin")
		answer := phone.Post(&hushtest.Form{Action: "/me/notify"}, service.NewInbox().Fields()...)
		hushtest.Equal(t, "the answer with --push-hosts="+hosts, answer.Status, want)
	}
}
