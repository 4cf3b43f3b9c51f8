package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"camtui/cmd/camtui/internal/files"
	"camtui/cmd/camtui/internal/taperun"
	"camtui/internal/userfile"
	"camtui/internal/wording"
	"camtui/keymap/tape"
)

// What the commands that take a tape share.

const tapeOrTake = "TAPE is a file or a built-in tape's name. TAKE is a game's recorded play, as .csv or .jsonl."

func statusOf(err error) int {
	if _, failed := errors.AsType[taperun.Failures](err); failed {
		return statusFailed
	}
	return statusBadInput
}

// tapeFlags adds the flags that run and play share, and returns what reads them.
func tapeFlags(cmd *cobra.Command) func() taperun.Options {
	name := sceneFlag(cmd)
	hz := hzFlag(cmd)
	ascii := asciiFlag(cmd)
	axes := axesFlag(cmd)
	dir := cmd.Flags().String("out-dir", "camtui-out", "the `DIR` for a tape's own Output and Screenshot files")
	write := cmd.Flags().Bool("write", false, "let a tape's save change the scene file")
	return func() taperun.Options {
		outputs := &files.Outputs{Dir: cmp.Or(*dir, ".")}
		outputs.Protect(files.ConfigPath())
		return taperun.Options{Scene: *name, Hz: givenHz(cmd, hz), Axes: *axes, ASCII: *ascii, Write: *write, Files: outputs}
	}
}

// checkOutDir refuses a link that the user did not choose: it may have come with the tape.
func checkOutDir(cmd *cobra.Command, t *tape.Tape) error {
	dir := cmd.Flags().Lookup("out-dir")
	info, err := os.Lstat(dir.DefValue)
	isLink := err == nil && info.Mode()&os.ModeSymlink != 0
	if isLink && !dir.Changed && t.Writes() {
		return fmt.Errorf("%[1]s is a symbolic link; to write through it, give --out-dir %[1]s", dir.DefValue)
	}
	return nil
}

func printNotices(cmd *cobra.Command, notices []userfile.Problem) {
	for _, notice := range notices {
		fmt.Fprintf(cmd.ErrOrStderr(), "%s: notice: %s\n", notice.Pos, notice.Message)
	}
}

func printWritten(w io.Writer, indent string, paths []string) {
	for _, path := range paths {
		fmt.Fprintf(w, "%swrote %s\n", indent, wording.Printable(path))
	}
}

func needsTape(count cobra.PositionalArgs) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return fmt.Errorf("name a tape, as in: %s tour\n\n%s", cmd.CommandPath(), demoList())
		}
		return count(cmd, args)
	}
}

func demoList() string {
	lines := []string{"Built-in tapes:"}
	for _, demo := range taperun.Demos() {
		lines = append(lines, fmt.Sprintf("  %-11s%s", demo.Name, demo.Summary))
	}
	return strings.Join(lines, "\n")
}

// completeTape offers the built-in tapes. When none matches, the shell offers files.
func completeTape(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	var names []string
	for _, demo := range taperun.Demos() {
		if typed != "" && strings.HasPrefix(demo.Name, typed) {
			names = append(names, demo.Name)
		}
	}
	return names, cobra.ShellCompDirectiveDefault
}
