package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"
)

// A browser that posts without a cookie may be new here, or may block cookies. To tell which before a room or a seat
// is made that nobody could use, it is given a cookie and asked to post again, with this query in the address.
const cookieCheckQuery = "cookie-check"

// needsCookieCheck reports whether a browser is posting a form without our cookie. Other programs get their
// cookie with the answer to their first post. A television's heartbeat needs none.
func needsCookieCheck(c echo.Context) bool {
	r := c.Request()
	if r.Method != http.MethodPost || sessionToken(c) != "" || c.Path() == "/r/:code/"+beatAction {
		return false
	}
	// Browsers send the first of these headers only over HTTPS, and the second with every page that they load.
	navigates := r.Header.Get("Sec-Fetch-Mode") == "navigate" || r.Header.Get("Upgrade-Insecure-Requests") != ""
	return (navigates || fromHTMX(c) && r.Referer() != "") && !blocksCookies(c)
}

// checkCookie gives the browser a cookie, and has it repeat its post.
func (s *Server) checkCookie(c echo.Context) error {
	s.identify(c)
	return c.Redirect(http.StatusTemporaryRedirect, "?"+cookieCheckQuery)
}

// blocksCookies reports whether the repeated post has come without the cookie too.
func blocksCookies(c echo.Context) bool {
	return c.Request().URL.RawQuery == cookieCheckQuery && sessionToken(c) == ""
}
