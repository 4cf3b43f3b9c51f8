package link

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"camtui/cmd/camtui/internal/trace"
	"camtui/model/take"
)

// takeFile is a take on disk, which only grows.
type takeFile struct {
	path string
	rows int
	size int64
}

// startTake writes a recording under a name that no other take has.
func startTake(folder string, began time.Time, recording *take.Recording) (takeFile, error) {
	path, err := reserve(folder, began)
	if err != nil {
		return takeFile{}, err
	}
	f := takeFile{path: path}
	err = f.extend(recording)
	if err != nil {
		os.Remove(path)
	}
	return f, err
}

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

// extend adds the rows that the file lacks. It fails if someone has moved or changed the file.
func (f *takeFile) extend(recording *take.Recording) error {
	info, err := os.Stat(f.path)
	if err != nil {
		return err
	}
	if info.Size() != f.size {
		return fmt.Errorf("%s has changed", f.path)
	}
	var text bytes.Buffer
	_ = trace.WriteTake(take.JSONL, &text, recording.From(f.rows)) // a buffer cannot fail
	file, err := os.OpenFile(f.path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	added, err := text.WriteTo(file)
	err = errors.Join(err, file.Close())
	if err != nil {
		return err
	}
	f.rows = recording.Rows()
	f.size += added
	return nil
}
