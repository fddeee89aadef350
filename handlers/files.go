package handlers

import (
	"context"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"
)

func (s *Server) asset(c echo.Context) error {
	asset, ok := s.assets.Get(c.Param("name"))
	if !ok {
		return errNoPage
	}
	header, body := c.Response().Header(), asset.Body
	header.Set("Cache-Control", "public, max-age=31536000, immutable")
	if asset.Gzipped != nil && acceptsGzip(c) {
		header.Set("Content-Encoding", "gzip")
		body = asset.Gzipped
	}
	return c.Blob(http.StatusOK, asset.Type, body)
}

func (s *Server) favicon(c echo.Context) error {
	return c.Redirect(http.StatusFound, s.base+s.assets.Path("icon-192.png"))
}

func (s *Server) robots(c echo.Context) error {
	return c.String(http.StatusOK, "User-agent: *\nAllow: /\n")
}

func (s *Server) manifest(c echo.Context) error {
	manifest, err := s.language(c).Manifest()
	if err != nil {
		return err
	}
	c.Response().Header().Set("Content-Type", "application/manifest+json")
	c.Response().Header().Set("Cache-Control", "private, max-age=3600")
	return c.JSON(http.StatusOK, manifest)
}

func (s *Server) health(c echo.Context) error {
	ctx, cancel := context.WithTimeout(c.Request().Context(), 2*time.Second)
	defer cancel()
	if err := s.Rooms.Healthy(ctx); err != nil {
		return c.String(http.StatusServiceUnavailable, "the database cannot be read or written\n")
	}
	return c.String(http.StatusOK, "ok\n")
}
