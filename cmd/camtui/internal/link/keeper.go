package link

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"camtui/cmd/camtui/internal/files"
	"camtui/cmd/camtui/internal/trace"
	"camtui/model/sim"
	"camtui/model/take"
)

// keeper writes each play as a take: when it ends, and now and then before, in case of a kill.
type keeper struct {
	server  *Server
	folders []string
	written []string
	open    []*keptPlay

	mu      sync.Mutex
	arrived []*keptPlay
}

// keptPlay is a play and its file.
type keptPlay struct {
	*play
	path     string
	rows     int // in the file
	due      time.Time
	err      error // of the last attempt
	reviewed bool
	done     bool
}

func (k *keeper) add(p *play) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.arrived = append(k.arrived, &keptPlay{play: p})
}

func (k *keeper) run(ctx context.Context) {
	ticker := time.NewTicker(time.Second / 4)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			k.update(false)
		case <-ctx.Done():
			return
		}
	}
}

// finish writes what is left, once every play has ended.
func (k *keeper) finish() (written []string, lost error) {
	k.update(true)
	for _, p := range k.open {
		lost = errors.Join(lost, p.err)
	}
	return k.written, lost
}

func (k *keeper) update(last bool) {
	k.mu.Lock()
	k.open = append(k.open, k.arrived...)
	k.arrived = nil
	k.mu.Unlock()

	for _, p := range k.open {
		ended := p.ended.Load() // before its rows are read, so that those are all
		recording := p.published.Load()
		k.review(p, recording)
		complete := ended && p.err == nil
		due := last || complete || time.Now().After(p.due)
		if due && p.rows < recording.Rows() {
			k.save(p, recording)
		}
		p.done = ended && p.rows == recording.Rows()
		if p.done && !last {
			k.server.tell("kept %.1f s of play as %s", recording.Seconds(), p.path)
		}
	}
	k.open = slices.DeleteFunc(k.open, func(p *keptPlay) bool { return p.done })
}

// review says, once a play has got going, if it does not fit the scene.
func (k *keeper) review(p *keptPlay, recording *take.Recording) {
	const enoughSeconds = 5
	if p.reviewed || recording.Seconds() < enoughSeconds {
		return
	}
	p.reviewed = true
	for _, notice := range sim.Review(&take.File{Recording: recording, Axes: p.axes}, k.server.Scene(), k.server.hz) {
		k.server.tell("%s", notice.Message)
	}
}

// save writes the whole take again. The longer that takes, the less often it is done.
func (k *keeper) save(p *keptPlay, recording *take.Recording) {
	const leastRest, restPerWork = 2 * time.Second, 50
	start := time.Now()
	err := k.write(p, recording)
	p.due = time.Now().Add(max(leastRest, restPerWork*time.Since(start)))
	if err == nil {
		p.rows = recording.Rows()
	} else if p.err == nil {
		k.server.tell("the play is not kept yet: %v", err)
	}
	p.err = err
}

// write replaces a play's file or, failing that, starts one wherever it can.
func (k *keeper) write(p *keptPlay, recording *take.Recording) (failure error) {
	if p.path != "" && writeTake(p.path, recording) == nil {
		return nil
	}
	for _, folder := range k.folders {
		path, err := reserve(folder, p.began)
		if err != nil {
			failure = cmp.Or(failure, files.OutputError(folder, err))
			continue
		}
		if err := writeTake(path, recording); err != nil {
			os.Remove(path)
			failure = cmp.Or(failure, err)
			continue
		}
		p.path = path
		k.written = append(k.written, path)
		return nil
	}
	return failure
}

// reserve makes an empty file with a name that no other take has.
func reserve(folder string, began time.Time) (string, error) {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return "", err
	}
	stem := filepath.Join(folder, began.Format("2006-01-02-150405"))
	path := stem + string(take.JSONL)
	for n := 2; ; n++ {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err == nil {
			return path, file.Close()
		}
		if !errors.Is(err, fs.ErrExist) {
			return "", err
		}
		path = fmt.Sprintf("%s_%d%s", stem, n, take.JSONL)
	}
}

func writeTake(path string, recording *take.Recording) error {
	var outputs files.Outputs
	defer outputs.Discard()
	w, err := outputs.At(path)
	if err == nil {
		err = trace.WriteTake(take.JSONL, w, recording)
	}
	if err == nil {
		_, err = outputs.Commit()
	}
	return err
}
