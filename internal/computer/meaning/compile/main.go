// Command compile writes each language's table from its associations, unsuitable words and vocabulary.
// go generate runs it, in the folder above this one.
package main

import (
	"log"
	"os"
	"path/filepath"

	"hushword/internal/computer/meaning"
)

func main() {
	tables, err := meaning.Compile(os.DirFS("."))
	if err != nil {
		log.Fatal(err)
	}
	for language, table := range tables {
		if err := os.WriteFile(filepath.Join("tables", language+".bin"), table, 0o600); err != nil {
			log.Fatal(err)
		}
	}
}
