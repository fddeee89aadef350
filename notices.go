// Package hushword holds the licences and credits of all that is in the binary. It is at
// the top because Go embeds only what lies below a package. The program is cmd/hushword.
package hushword

import "embed"

// Notices has those of Go and of the modules, which .ci/notices gathers, and those of the embedded files that others made.
//
//go:embed notices static/third_party/*LICENSE* internal/computer/meaning/vectors/*.txt
var Notices embed.FS
