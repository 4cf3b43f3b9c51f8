package scene

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"camtui/camera"
	"camtui/camera/param"
	"camtui/internal/tomltree"
	"camtui/internal/userfile"
)

// Format is the newest version of the scene file, and the one that is written.
const Format = 1

// Limits on a scene's files.
const (
	MaxFileSize  = 4 << 20   // the scene file
	MaxLevelSize = 256 << 20 // a map, height image or mesh that it names
	MaxPresets   = 64
	MaxPairs     = 256
	MaxBoxes     = 20_000
	MaxRoute     = 4096 // points in one route
)

// ReadFile returns a file that a scene names, by a path that is relative to the scene.
type ReadFile func(name string) ([]byte, error)

// MeasureNames lists the keys of [limits].
func MeasureNames() []string {
	return []string{
		"hidden_share", "offscreen_share", "longest_hidden", "inside_ticks", "pops",
		"peak_turn_rate", "peak_acceleration", "boom_reversals", "claim_flips", "rate_drift",
	}
}

// Parse reads a scene file, or a bare level if the file's name is that of one (see [IsLevel]).
// With a nil read the scene may name no other file. An error is [userfile.Problems].
func Parse(file string, data []byte, read ReadFile) (*Scene, error) {
	if IsLevel(file) {
		scene, _, err := FromLevel(file, data)
		return scene, err
	}
	return parseText(file, data, read)
}

func parseText(file string, data []byte, read ReadFile) (*Scene, error) {
	doc, problems := openText(file, data)
	if problems != nil {
		return nil, problems
	}
	r := &reader{file: file, read: read, doc: doc, kinds: map[string]camera.Describer{}, Scene: &Scene{
		Name:    strings.TrimSuffix(filepath.Base(file), filepath.Ext(file)),
		Gravity: 980, Camera: camera.NewSetup(), Limits: map[string]float64{},
	}}
	if r.knownFormat() {
		r.scene()
	}
	if r.problems != nil {
		return nil, sortProblems(r.problems, file)
	}
	return r.Scene, nil
}

func openText(file string, data []byte) (*tomltree.Document, userfile.Problems) {
	if len(data) > MaxFileSize {
		return nil, userfile.Problems{userfile.At(file, 1, fmt.Sprintf("a scene file holds at most %d MiB; move a large map to a map_file", MaxFileSize>>20))}
	}
	text, err := decode(data)
	if err != nil {
		return nil, userfile.Problems{userfile.At(file, 1, err.Error()+"; save the file as UTF-8")}
	}
	doc, faults := tomltree.Parse(text)
	var problems userfile.Problems
	for _, fault := range faults {
		problems = append(problems, userfile.At(file, fault.Line, fault.Cause))
	}
	return doc, problems
}

// knownFormat is checked first: the rest of a newer file would only give misleading problems.
func (r *reader) knownFormat() bool {
	n := r.doc.Root.Field("format")
	if n == nil {
		return true
	}
	version, _ := strconv.ParseFloat(n.Text, 64)
	if version > Format {
		r.failf(n, "format %.20s is newer than this camtui, which reads format %d; upgrade camtui", n.Text, Format)
		return false
	}
	if version != Format {
		r.failf(n, "format %s is not known; write format = %d", param.Quote(n.Text), Format)
	}
	return true
}

// scene reads the tables in an order in which each names only what came before.
func (r *reader) scene() {
	root := r.doc.Root
	r.check(root, "", nil, "format", "name", "world", "entity", "volume", "rig", camera.FinalName, BlendName, "preset", "limits")
	if name, given := r.text(root.Field("name")); given && name != "" {
		if len(name) > 4*MaxNameLength {
			r.failf(root.Field("name"), "the scene's name is too long; keep it to %d characters", MaxNameLength)
		}
		r.Name = name
	}
	r.world(r.table(root.Field("world")))
	r.entities(root.Field("entity"))
	r.rigs(root.Field("rig"))
	if final := r.table(root.Field(camera.FinalName)); final != nil {
		r.check(final, camera.FinalName, nil, "modifier")
		r.modifiers(r.Camera.Final, final.Field("modifier"))
	}
	r.presets(root.Field("preset"))
	r.blend(r.table(root.Field(BlendName)))
	r.volumes(root.Field("volume"))
	r.limits(r.table(root.Field("limits")))
}

func (r *reader) limits(n *node) {
	var params []param.Param
	for _, name := range MeasureNames() {
		get, set := func() float64 { return r.Limits[name] }, func(v float64) { r.Limits[name] = v }
		params = append(params, param.Computed(name, get, set, param.Range{Max: 1e12}, ""))
	}
	r.check(n, "limits", params)
}
