// Package e2e holds the tests that drive Chromium, and the gallery of every screen.
package e2e
