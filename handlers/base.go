package handlers

import (
	"slices"
	"strings"

	"github.com/labstack/echo/v4"
)

// UsesPath reports whether a path begins as one of the site's own routes does. Such a path cannot
// be the base: behind a proxy that strips the base, it would be stripped again from that route.
func UsesPath(path string) bool {
	first := func(path string) string {
		segment, _, _ := strings.Cut(strings.TrimPrefix(path, "/"), "/")
		return segment
	}
	s := &Server{echo: echo.New()}
	s.routes()
	return first(path) != "" && slices.ContainsFunc(s.echo.Routes(), func(r *echo.Route) bool { return first(r.Path) == first(path) })
}
