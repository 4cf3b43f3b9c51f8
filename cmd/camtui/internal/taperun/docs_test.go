package taperun_test

import (
	"os"
	"regexp"
	"testing"

	"camtui/cmd/camtui/internal/taperun"
)

const manual = "../../../../docs/tapes.md"

func TestTheManualsTapesPass(t *testing.T) {
	examples := regexp.MustCompile("(?s)```tape\n(.*?)```").FindAllStringSubmatch(string(must(os.ReadFile(manual))), -1)
	for _, example := range examples {
		if _, err := taperun.Run(t.Context(), parse(example[1]), taperun.Options{}); err != nil {
			t.Errorf("%v in:\n%s", err, example[1])
		}
	}
	if len(examples) == 0 {
		t.Error("the manual has no tapes")
	}
}
