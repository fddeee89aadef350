package db

import "context"

// Size returns the bytes that are in use. The file never shrinks, but the pages of expired rooms are reused.
func (s *Store) Size(ctx context.Context) (bytes int64, err error) {
	err = s.readers.QueryRowContext(ctx, `SELECT (page_count - freelist_count) * page_size
		FROM pragma_page_count, pragma_freelist_count, pragma_page_size`).Scan(&bytes)
	return bytes, err
}

// TryWrite fails if a move could not be stored now. It writes more than a move does, and keeps none of it.
func (s *Store) TryWrite() error {
	return s.Write(func(ctx context.Context, q *Queries) error {
		if err := q.SetFiller(ctx, make([]byte, 64<<10)); err != nil {
			return err
		}
		return q.SetFiller(ctx, nil)
	})
}
