package handlers

import "hushword/handlers/guard"

// standingsRoutes serve what a room remembers of its games.
type standingsRoutes struct {
	finder roomFinder
	work   *guard.WorkQueue
}

func (standingsRoutes) register(router) {}
