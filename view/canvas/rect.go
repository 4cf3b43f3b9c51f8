package canvas

// Rect is a rectangle of cells whose top left corner is X, Y.
type Rect struct{ X, Y, W, H int }

// Contains reports whether the cell x, y lies in r.
func (r Rect) Contains(x, y int) bool {
	return x >= r.X && y >= r.Y && x-r.X < r.W && y-r.Y < r.H
}

// Inset returns r with n cells taken off every side.
func (r Rect) Inset(n int) Rect {
	return Rect{r.X + n, r.Y + n, max(r.W-2*n, 0), max(r.H-2*n, 0)}
}

// Empty reports whether r holds no cell.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// clipSpan cuts the n cells from start down to those in [0, limit).
func clipSpan(start, n, limit int) (from, length int) {
	from = min(max(start, 0), limit)
	return from, min(max(max(n, 0)+min(start, 0), 0), limit-from)
}
