package importer

import (
	"archive/zip"
	"bytes"
	"io"
	"regexp"
	"strings"
)

// The limits of a workbook's archive. A tag takes far more memory than its bytes, so tags are limited too.
const (
	maxUnpacked   = 10 << 20
	maxTags       = 300_000
	maxIndexTags  = 2000 // in each part that only lists sheets, which excelize compares pair by pair
	maxAttributes = 400_000
)

var (
	indexPartRE = regexp.MustCompile(`^(?:_rels/\.rels|xl/workbook\.xml|xl/_rels/workbook\.xml\.rels)$`)
	textPartRE  = regexp.MustCompile(`^(?i:xl/sharedStrings\.xml|xl/worksheets/[^/]+\.xml)$`)

	zipStart = []byte("PK\x03\x04")
	oleStart = []byte("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1") // An encrypted .xlsx begins like this, and so does an old .xls.
)

func isWorkbook(data []byte) bool {
	return bytes.HasPrefix(data, zipStart) || bytes.HasPrefix(data, oleStart)
}

// Weight estimates the work of reading a file, as bytes of text. A workbook counts as unpacked, up to MaxBytes.
func Weight(data []byte) int {
	if archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data))); err == nil {
		return max(len(data), min(unpackedSize(archive), MaxBytes))
	}
	return len(data)
}

// unpackedSize can trust the sizes that the archive states, since archive/zip reads no further.
func unpackedSize(archive *zip.Reader) (size int) {
	for _, part := range archive.File {
		size = min(size+int(min(part.UncompressedSize64, maxUnpacked+1)), maxUnpacked+1)
	}
	return size
}

// textParts checks a workbook against the limits, and returns it without styles, pictures and all else that holds no words.
func textParts(data []byte) ([]byte, error) {
	if bytes.HasPrefix(data, oleStart) {
		return nil, ErrEncrypted
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, ErrBinary
	}
	if unpackedSize(archive) > maxUnpacked {
		return nil, errBigWorkbook
	}
	var kept bytes.Buffer
	var size xmlSize
	out := zip.NewWriter(&kept)
	for _, part := range archive.File {
		name, before := strings.ReplaceAll(part.Name, `\`, "/"), size.tags
		index := indexPartRE.MatchString(name)
		if part.Flags&1 != 0 {
			return nil, ErrEncrypted
		}
		if !index && !textPartRE.MatchString(name) {
			continue
		}
		switch err := size.add(part); {
		case err != nil, out.Copy(part) != nil:
			return nil, ErrBinary
		case size.depth > maxDepth:
			return nil, errTooDeep
		case size.tags > maxTags, size.attributes > maxAttributes, index && size.tags-before > maxIndexTags:
			return nil, errBigWorkbook
		}
	}
	if out.Close() != nil {
		return nil, ErrBinary
	}
	return kept.Bytes(), nil
}

// xmlSize measures XML by its punctuation, since the limits must be checked before it is parsed.
type xmlSize struct{ tags, attributes, depth int }

func (s *xmlSize) add(part *zip.File) error {
	file, err := part.Open()
	if err != nil {
		return err
	}
	data, err := io.ReadAll(file)
	s.attributes += bytes.Count(data, []byte("="))
	depth := 0
	for tag := range bytes.SplitSeq(data, []byte("<")) {
		if bytes.HasPrefix(tag, []byte("/")) {
			depth--
			continue
		}
		if s.tags++; !bytes.Contains(tag, []byte("/>")) {
			depth++
		}
		s.depth = max(s.depth, depth)
	}
	return err
}
