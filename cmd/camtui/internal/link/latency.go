package link

import "runtime"

// FavourLatency keeps the rest of the process from delaying answers, until release is called.
func FavourLatency() (release func()) {
	// With every thread busy drawing, Go would look at the network only every 10 ms, whereas the
	// system wakes a spare thread at once.
	const threads = 8
	before := runtime.GOMAXPROCS(max(threads, runtime.GOMAXPROCS(0)))

	// Each collection stops the answers too. Go starts one when the heap has doubled, which for a
	// small heap under a busy screen is twenty times a second. These bytes count, but are never touched.
	ballast := make([]byte, 64<<20)
	return func() {
		runtime.KeepAlive(ballast)
		runtime.GOMAXPROCS(before)
	}
}

// KeepApart runs the screen on a thread of its own. A busy system makes the threads that have worked
// hardest wait longest, and answers should not be on one of those.
func KeepApart(screen func()) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	screen()
}
