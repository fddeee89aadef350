package hushtest

import (
	"strings"

	"github.com/PuerkitoBio/goquery"
)

// Standings returns each person's games won and played, like "Robin 1/2, Wren 0/1".
func (p *Page) Standings() string {
	return strings.Join(p.Find("[data-standing]").Map(func(_ int, row *goquery.Selection) string {
		return row.AttrOr("data-standing", "") + " " + row.AttrOr("data-won", "") + "/" + row.AttrOr("data-played", "")
	}), ", ")
}
