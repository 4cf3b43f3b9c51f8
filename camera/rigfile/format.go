package rigfile

import (
	"fmt"
	"strconv"

	"camtui/camera"
	"camtui/internal/tomlparam"
	"camtui/internal/userfile"
	"camtui/internal/wording"
)

// Format is the newest version of the scene file.
const Format = 1

// MaxFileSize is the most bytes in a scene file.
const MaxFileSize = 4 << 20

// Open is the first step of [Parse], which the simulator shares. It checks the file's size, syntax,
// version and top-level keys.
func Open(name string, data []byte) (*tomlparam.Reader, error) {
	if len(data) > MaxFileSize {
		advice := fmt.Sprintf("a scene file holds at most %d MiB; move a large map to a map_file", MaxFileSize>>20)
		return nil, userfile.Problems{userfile.At(name, 1, advice)}
	}
	file, err := tomlparam.Open(name, data)
	if err != nil {
		return nil, err
	}
	if n := file.Doc.Root.Field("format"); n != nil {
		version, _ := strconv.ParseFloat(n.Text, 64)
		if version > Format { // the rest of a newer file would only give misleading problems
			file.Failf(n, "format %.20s is newer than this camtui, which reads format %d; upgrade camtui", n.Text, Format)
			return nil, file.Err()
		}
		if version != Format {
			file.Failf(n, "format %s is not known; write format = %d", wording.Quote(n.Text), Format)
		}
	}
	file.Params(file.Doc.Root, "", nil,
		"format", "name", "world", "entity", "volume", "rig", camera.FinalName, BlendName, "preset", "limits")
	return file, nil
}
