// Package testsize says how many seeds and steps a test tries. By default that is few, so that all
// the tests take seconds. With CAMTUI_TESTS=full, as in CI, it is many.
package testsize

import (
	"flag"
	"os"
	"strconv"
)

// Full reports whether the tests are to run at their full size.
func Full() bool { return os.Getenv("CAMTUI_TESTS") == "full" }

// Pick returns the size that this run asks for.
func Pick(quick, full int) int {
	if Full() {
		return full
	}
	return quick
}

// LimitRapid gives each property the same cases every time: some number of them, or in a full run
// at least rapid's usual hundred. It is for TestMain, so that rapid's own flags still override it.
func LimitRapid(cases int) {
	cases = Pick(cases, max(cases, 100))
	for name, value := range map[string]int{"rapid.checks": cases, "rapid.seed": 1} {
		if err := flag.Set(name, strconv.Itoa(value)); err != nil {
			panic(err)
		}
	}
}
