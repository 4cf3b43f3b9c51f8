package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"camtui/internal/testsize"
	"camtui/model/check"
)

// TestMain puts camtui on the PATH of every test.
func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"camtui": main}) }

// TestScripts runs each file in testdata/script, with a home folder of its own. Beside
// testscript's commands, "status N PROGRAM ARG..." runs a program that must exit with N.
func TestScripts(t *testing.T) {
	repo, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:  "testdata/script",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": status},
		Setup: func(env *testscript.Env) error {
			home := filepath.Join(env.WorkDir, ".home")
			env.Setenv("HOME", home)
			env.Setenv("REPO", repo)
			env.Setenv("TAKES", strconv.Itoa(testsize.Pick(4, check.DefaultTakes)))
			return os.Mkdir(home, 0o777)
		},
	})
}

func status(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: status N PROGRAM ARG...")
	}
	got, err := 0, ts.Exec(args[1], args[2:]...)
	if exit, exited := errors.AsType[*exec.ExitError](err); exited {
		got = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("the exit status is %d, want %s", got, args[0])
	}
}
