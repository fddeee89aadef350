// Package twin holds the proof that no secret reaches a page. Its tests load each
// moment of real games twice, once with everything changed that a viewer may not
// know, and require that viewer's HTML and pushes to be the same to the byte.
package twin
