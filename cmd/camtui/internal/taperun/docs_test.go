package taperun_test

import (
	"cmp"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"camtui/cmd/camtui/internal/taperun"
	"camtui/model/sim"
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

func TestTheManualListsEveryField(t *testing.T) {
	var table strings.Builder
	for _, field := range sim.Fields() {
		fmt.Fprintf(&table, "| `%s` | %s | %s |\n", field.Name, cmp.Or(field.Unit.String(), "-"), field.Help)
	}
	if !strings.Contains(string(must(os.ReadFile(manual))), table.String()) {
		t.Errorf("the table of fields should be:\n%s", &table)
	}
}
