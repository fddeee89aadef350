package views

import (
	"fmt"
	"strings"

	"github.com/skip2/go-qrcode"
)

// QR is a QR code, for the template "qr" to draw.
type QR struct {
	Size int    // in modules, with the margin
	Path string // strokes one module wide, which cover the dark ones
}

// NewQR returns the code for a link.
func NewQR(link string) (QR, error) {
	code, err := qrcode.New(link, qrcode.Low)
	if err != nil {
		return QR{}, err
	}
	rows := code.Bitmap()
	var path strings.Builder
	for y, row := range rows {
		fmt.Fprintf(&path, "M0 %d.5", y)
		for x, pen := 0, 0; x < len(row); x++ {
			from := x
			for x < len(row) && row[x] {
				x++
			}
			if x > from {
				fmt.Fprintf(&path, "m%d 0h%d", from-pen, x-from)
				pen = x
			}
		}
	}
	return QR{len(rows), path.String()}, nil
}
