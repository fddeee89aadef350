package handlers

import (
	"context"
	"net/http"
	"time"

	"hushword/internal/live"
	"hushword/static"
)

// fileRoutes serve what is not a page: assets, the files that browsers and crawlers look for, and the health check.
type fileRoutes struct {
	rooms  *live.Rooms
	assets *static.Assets
}

func (g fileRoutes) register(r router) {
	r.getUnlimited("/static/:name", g.asset)
	r.getUnlimited("/favicon.ico", g.favicon)
	r.getUnlimited("/robots.txt", g.robots)
	r.getUnlimited("/manifest.webmanifest", g.manifest)
	r.getUnlimited("/healthz", g.health)
}

func (g fileRoutes) asset(c *request) error {
	asset, ok := g.assets.Get(c.Param("name"))
	if !ok {
		return errNoPage
	}
	header, body := c.Response().Header(), asset.Body
	header.Set("Cache-Control", "public, max-age=31536000, immutable")
	if asset.Gzipped != nil && c.acceptsGzip() {
		header.Set("Content-Encoding", "gzip")
		body = asset.Gzipped
	}
	return c.Blob(http.StatusOK, asset.Type, body)
}

func (g fileRoutes) favicon(c *request) error {
	return c.Redirect(http.StatusFound, c.site.base+g.assets.Path("icon-192.png"))
}

func (g fileRoutes) robots(c *request) error {
	return c.String(http.StatusOK, "User-agent: *\nAllow: /\n")
}

func (g fileRoutes) manifest(c *request) error {
	manifest, err := c.language().Manifest()
	if err != nil {
		return err
	}
	c.Response().Header().Set("Content-Type", "application/manifest+json")
	c.Response().Header().Set("Cache-Control", "private, max-age=3600")
	return c.JSON(http.StatusOK, manifest)
}

func (g fileRoutes) health(c *request) error {
	ctx, cancel := context.WithTimeout(c.ctx(), 2*time.Second)
	defer cancel()
	if err := g.rooms.Healthy(ctx); err != nil {
		return c.String(http.StatusServiceUnavailable, "the database cannot be read or written\n")
	}
	return c.String(http.StatusOK, "ok\n")
}
