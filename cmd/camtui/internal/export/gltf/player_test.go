package gltf_test

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"slices"
	"sort"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/cmd/camtui/internal/export/gltf"
	"camtui/cmd/camtui/internal/taperun"
	"camtui/model/sim"
)

const lab = `
[blend]
function = "linear"

[[entity]]
name = "player"
at = [0, 0]

[[entity]]
name = "guard"
at = [500, 500]

[[rig]]
name = "follow"
[[rig.modifier]]
kind = "orbit"
distance = 400
collision = false

[[rig]]
name = "a"
lens = { location = [100, 200, 500], rotation = [90, 0, 0], fov = 90, aspect = 2 }

[[rig]]
name = "b"
lens = { location = [1100, 200, 500], rotation = [180, 0, 0], fov = 60, aspect = 1 }

[[rig]]
name = "flat"
lens = { projection = "orthographic", ortho_width = 1000, aspect = 2, near = 50 }

[[world.box]]
min = [1000, 2000, 0]
max = [1100, 2200, 300]
`

func takeOf(t testing.TB, tape string) *sim.Take {
	t.Helper()
	scene := filepath.Join(t.TempDir(), "lab.toml")
	check(t, os.WriteFile(scene, []byte(lab), 0o666))
	parsed, err := taperun.Parse("test.tape", []byte(tape))
	check(t, err)
	result, err := taperun.Run(t.Context(), parsed, taperun.Options{Scene: scene, KeepTake: true})
	check(t, err)
	take, err := result.Take()
	check(t, err)
	return take
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// player reads a .glb file and plays it as the specification says, sharing no code with the writer.
type player struct {
	t      *testing.T
	buffer []byte

	ExtensionsUsed []string
	Nodes          []struct {
		Name         string
		Camera, Mesh int
		Children     []int
		Extras       struct{ Shots []shot }
	}
	Cameras []struct {
		Type                      string
		Perspective, Orthographic map[string]float64
	}
	Meshes []struct {
		Primitives []struct{ Attributes struct{ POSITION int } }
	}
	Animations []struct {
		Samplers []struct{ Input, Output int }
		Channels []struct {
			Sampler int
			Target  struct {
				Node       *int
				Path       string
				Extensions map[string]struct{ Pointer string }
			}
		}
	}
	Accessors []struct {
		BufferView int
		Min, Max   []float64
	}
	BufferViews []struct{ ByteOffset, ByteLength int }
}

type shot struct {
	Time            float64
	Rig, Projection string
	Cut             bool
}

func play(t *testing.T, take *sim.Take) *player {
	t.Helper()
	document, err := gltf.FromTake(take)
	check(t, err)
	var out bytes.Buffer
	check(t, document.WriteBinary(&out))
	file := out.Bytes()
	word := func(at int) int { return int(binary.LittleEndian.Uint32(file[at:])) }
	const (
		magic       = 0x46546C67
		jsonChunk   = 0x4E4F534A
		binaryChunk = 0x004E4942
	)
	end := 20 + word(12)
	if word(0) != magic || word(4) != 2 || word(8) != len(file) || word(16) != jsonChunk || end%4 != 0 ||
		word(end) != len(file)-end-8 || word(end+4) != binaryChunk {
		t.Fatalf("not a .glb: % x, then % x", file[:20], file[end:end+8])
	}
	p := &player{t: t, buffer: file[end+8:]}
	check(t, json.Unmarshal(file[20:end], p))
	return p
}

func (p *player) floats(accessor int) (values []float64) {
	view := p.BufferViews[p.Accessors[accessor].BufferView]
	for value := range slices.Chunk(p.buffer[view.ByteOffset:][:view.ByteLength], 4) {
		values = append(values, float64(math.Float32frombits(binary.LittleEndian.Uint32(value))))
	}
	return values
}

// keys returns the keys of a channel, named by a pointer or as NODE.PATH.
func (p *player) keys(name string) (times []float64, values [][]float64) {
	p.t.Helper()
	for _, channel := range p.Animations[0].Channels {
		target := channel.Target
		if target.Node != nil && p.Nodes[*target.Node].Name+"."+target.Path == name ||
			target.Node == nil && target.Path == "pointer" && target.Extensions["KHR_animation_pointer"].Pointer == name {
			sampler := p.Animations[0].Samplers[channel.Sampler]
			times, flat := p.floats(sampler.Input), p.floats(sampler.Output)
			return times, slices.Collect(slices.Chunk(flat, len(flat)/len(times)))
		}
	}
	p.t.Fatalf("nothing animates %s", name)
	return nil, nil
}

func (p *player) at(name string, seconds float64) []float64 {
	p.t.Helper()
	times, values := p.keys(name)
	next := sort.SearchFloat64s(times, seconds)
	if next == 0 || next == len(times) {
		return values[min(next, len(times)-1)]
	}
	share, mixed := (seconds-times[next-1])/(times[next]-times[next-1]), slices.Clone(values[next-1])
	for i := range mixed {
		mixed[i] += share * (values[next][i] - mixed[i])
	}
	return mixed
}

// axis returns where one of the camera's own axes points.
func (p *player) axis(seconds float64, local mgl64.Vec3) []float64 {
	q := p.at("camera.rotation", seconds)
	turned := mgl64.Quat{W: q[3], V: mgl64.Vec3(q[:3])}.Normalize().Rotate(local)
	return turned[:]
}

func near(t *testing.T, what string, got []float64, want ...float64) {
	t.Helper()
	if !slices.EqualFunc(got, want, func(a, b float64) bool { return math.Abs(a-b) < 1e-4 }) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}
