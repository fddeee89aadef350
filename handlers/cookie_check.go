package handlers

import "net/http"

// cookieCheckQuery marks a repeated post. A browser that posts without a cookie may be new here, or may block cookies,
// and then could never use the room or seat that it asks for. To tell which, it is given a cookie and asked to post again.
const cookieCheckQuery = "cookie-check"

// needsCookieCheck reports whether a browser is posting a form without our cookie. Other programs get their
// cookie with the answer to their first post. A television's heartbeat needs none.
func needsCookieCheck(c *request) bool {
	r := c.Request()
	if r.Method != http.MethodPost || c.token != "" || c.Path() == "/r/:code/"+beatAction {
		return false
	}
	// Browsers send the first of these headers only over HTTPS, and the second with every page that they load.
	navigates := r.Header.Get("Sec-Fetch-Mode") == "navigate" || r.Header.Get("Upgrade-Insecure-Requests") != ""
	return (navigates || c.fromHTMX() && r.Referer() != "") && !blocksCookies(c)
}

// checkCookie gives the browser a cookie, and has it repeat its post.
func checkCookie(c *request) error {
	c.identify()
	return c.Redirect(http.StatusTemporaryRedirect, "?"+cookieCheckQuery)
}

// blocksCookies reports whether the repeated post has come without the cookie too.
func blocksCookies(c *request) bool {
	return c.Request().URL.RawQuery == cookieCheckQuery && c.token == ""
}
