package userfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"camtui/internal/wording"
)

// Named names the file as the user knows it, in place of the paths that the system reports. nil
// stays nil.
func Named(label string, err error) error {
	if err == nil {
		return nil
	}
	if inPath, found := errors.AsType[*fs.PathError](err); found {
		err = inPath.Err
	} else if inLink, found := errors.AsType[*os.LinkError](err); found {
		err = inLink.Err
	}
	return fmt.Errorf("%s: %w", wording.Printable(label), err)
}
