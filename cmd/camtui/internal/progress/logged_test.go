package progress_test

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"camtui/cmd/camtui/internal/progress"
)

func TestWithNoTerminalALongJobLogsALineNowAndThen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log strings.Builder
		bar := progress.Logged(&log, "tune")
		for step := range 10 {
			bar.Set(float64(step) / 10)
			time.Sleep(500 * time.Millisecond)
		}
		bar.Clear()
		if want := "tune: 20%\ntune: 60%\n"; log.String() != want {
			t.Errorf("the log is %q, want %q", log.String(), want)
		}
	})
}
