package handlers

import (
	"cmp"
	"net/http"
	"slices"

	"hushword/internal/game"
)

// strengthCookie holds how strong a browser last wanted its opponents when playing alone.
const strengthCookie = "hushword_strength"

func rememberedStrength(c *request) game.Strength {
	if kept := game.Strength(c.cookie(strengthCookie)); slices.Contains(game.Strengths[:], kept) {
		return kept
	}
	return game.Steady
}

// chooseStrength remembers a posted strength. If none was posted, it returns the remembered one.
func chooseStrength(c *request, posted game.Strength) (game.Strength, error) {
	if posted == "" {
		return rememberedStrength(c), nil
	}
	if !slices.Contains(game.Strengths[:], posted) {
		return "", game.ErrNoSuchOption
	}
	c.SetCookie(&http.Cookie{ //nolint:gosec // Secure would lose the cookie on a home network's plain HTTP.
		Name: strengthCookie, Value: string(posted), Path: cmp.Or(c.site.base, "/"), MaxAge: cookieSeconds,
		HttpOnly: true, SameSite: http.SameSiteLaxMode,
	})
	return posted, nil
}
