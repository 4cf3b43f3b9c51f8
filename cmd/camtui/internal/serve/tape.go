package serve

import (
	"context"
	"errors"
	"fmt"
	"io"

	"camtui/cmd/camtui/internal/scenestore"
	"camtui/cmd/camtui/internal/taperun"
	"camtui/internal/wording"
	"camtui/keymap/tape"
	"camtui/model/command"
)

// run plays a tape on the scenes as they are served. It stores and records nothing.
func (v *session) run(command.Line) error {
	if _, _, isTerminal := v.client.Pty(); isTerminal {
		return errors.New("run reads a tape from a file or a pipe; leave out -t, as in: ssh HOST run < demo.tape")
	}
	t, err := v.readTape()
	if err != nil {
		return err
	}
	if t.Writes() {
		fmt.Fprintln(v.errOut, "notice: Output and Screenshot are skipped: a server writes no files")
	}
	result, err := v.play(t)
	for _, notice := range result.Notices {
		fmt.Fprintln(v.errOut, wording.Printable(fmt.Sprintf("%s: notice: %s", notice.Pos, notice.Message)))
	}
	fmt.Fprintln(v.out, taperun.Summary(t, result, err))
	return err
}

func (v *session) readTape() (*tape.Tape, error) {
	ctx, cancel := context.WithTimeoutCause(v.lifetime, v.Limits.Login, errors.New("the tape did not arrive in time; use: ssh HOST run < demo.tape"))
	defer cancel()
	var text []byte
	read := make(chan error, 1)
	go func() {
		var err error
		text, err = io.ReadAll(io.LimitReader(v.client, maxTapeBytes+1))
		read <- err
	}()
	select {
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	case err := <-read:
		if err != nil {
			return nil, err
		}
	}
	if len(text) > maxTapeBytes {
		return nil, fmt.Errorf("on this server a tape is at most %d KiB", maxTapeBytes>>10)
	}
	return taperun.Parse("stdin", text)
}

func (v *session) play(t *tape.Tape) (taperun.Result, error) {
	select {
	case v.tapes <- struct{}{}:
		defer func() { <-v.tapes }()
	case <-v.lifetime.Done():
		return taperun.Result{}, context.Cause(v.lifetime)
	}
	ctx, cancel := context.WithTimeoutCause(v.lifetime, maxTapeRun, fmt.Errorf("on this server a tape may take %v to run", maxTapeRun))
	defer cancel()
	player, err := taperun.Start(ctx, t, taperun.Options{
		Open: scenestore.NewCollection(v.gallery).Open, ASCII: v.ascii, MaxTime: maxTapeTime, MaxWork: maxTapeWork,
	})
	if err != nil {
		return taperun.Result{}, err
	}
	workspace := player.Model().Workspace
	workspace.Bounds = bounds(workspace.Clock.Hz)
	player.Model().Jobs.Around = v.jobs.within(&tokenBucket{rate: cpuShare, burst: cpuBurst})
	for !player.Done() {
		player.Advance(maxTapeTime)
	}
	return player.Finish()
}
