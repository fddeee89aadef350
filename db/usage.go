package db

import "context"

// Size returns the bytes that are in use. The file never shrinks, but what expired rooms leave is used again.
func (s *Store) Size(ctx context.Context) (bytes int64, err error) {
	err = s.readers.QueryRowContext(ctx, `SELECT (page_count - freelist_count) * page_size
		FROM pragma_page_count, pragma_freelist_count, pragma_page_size`).Scan(&bytes)
	return bytes, err
}

// CountIdle returns how many rooms DeleteIdleRooms would delete in the end, and how many there are.
func (s *Store) CountIdle(ctx context.Context, before int64) (idle, all int64, err error) {
	err = s.readers.QueryRowContext(ctx, `SELECT (SELECT count(*) FROM rooms WHERE active_at < ?), rooms FROM totals`, before).Scan(&idle, &all)
	return idle, all, err
}
