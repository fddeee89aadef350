package views

import (
	"fmt"
	"html/template"
	"strings"

	"github.com/skip2/go-qrcode"
)

// QR returns a link as an SVG image, black on white in every theme so that cameras read it.
func QR(link string) (string, error) {
	code, err := qrcode.New(link, qrcode.Low)
	if err != nil {
		return "", err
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
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %[1]d %[1]d" shape-rendering="crispEdges">`+
		`<path fill="#fff" d="M0 0h%[1]dv%[1]dH0z"/><path stroke="#000" d="%s"/></svg>`, len(rows), path.String()), nil
}

func inlineQR(link string) (template.HTML, error) {
	svg, err := QR(link)
	return template.HTML(svg), err //nolint:gosec // only numbers vary
}
