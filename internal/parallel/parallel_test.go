package parallel_test

import (
	"slices"
	"strings"
	"testing"

	"camtui/internal/parallel"
)

func TestEachIndexIsDoneOnce(t *testing.T) {
	for _, cores := range []int{1, 2, 7} {
		for _, count := range []int{0, 1, 100} {
			calls := make([]int, count)
			parallel.Each(cores, count, func(i int) { calls[i]++ })
			if !slices.Equal(calls, slices.Repeat([]int{1}, count)) {
				t.Errorf("on %d cores the calls were %v", cores, calls)
			}
		}
	}
}

func TestAPanicReachesWhoeverWaits(t *testing.T) {
	fail := func() { panic("out of range") }
	for name, wait := range map[string]func(){
		"group": func() {
			var g parallel.Group
			g.Go(fail)
			g.Wait()
		},
		"each": func() { parallel.Each(4, 10, func(int) { fail() }) },
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				why, _ := recover().(string)
				if !strings.HasPrefix(why, "out of range\n") || !strings.Contains(why, "parallel_test.go") {
					t.Errorf("the panic was %q, want its value and its stack", why)
				}
			}()
			wait()
		})
	}
}
