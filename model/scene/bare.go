package scene

import (
	_ "embed"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/internal/tomlparam"
	"camtui/internal/tomltree"
	"camtui/internal/wording"
	"camtui/world/format"
	"camtui/world/nav"
)

//go:embed templates/level_rigs.toml
var levelRigs string

// levelKeys returns the lines of [world] for a bare level, with %s for its name, or "".
func levelKeys(file string) string {
	switch f, known := format.ByName(file); {
	case !known:
		return ""
	case f.Kind == format.Map:
		return mapFileKey + " = %s\ncell = 100\nwall_height = 300"
	case f.Kind == format.Heights:
		return heightFileKey + " = %s\ncell = 100\nheight_scale = 1000 # the height of white"
	default:
		return meshFileKey + " = %s\nmesh_scale = 100 # centimetres in one of its units\nmesh_up = \"y\""
	}
}

// IsLevel reports whether a file's name is that of a bare level.
func IsLevel(file string) bool { return levelKeys(file) != "" }

// FromLevel makes a scene of a bare level, with default rigs and a route round it. It also returns
// the text of a scene file that, saved beside the level, gives the same scene.
func FromLevel(file string, data []byte, read ReadFile) (*Scene, []byte, error) {
	head := fmt.Sprintf("format = %d\n\n[world]\n"+levelKeys(file)+"\n\n", Format, tomltree.Quote(filepath.Base(file)))
	s, err := parseText(file, []byte(head+levelRigs), func(name, level string) ([]byte, error) {
		switch {
		case level == "":
			return data, nil
		case read == nil:
			return nil, errors.New("other files cannot be read from here; export one .glb file")
		}
		return read(name, level)
	})
	if err != nil {
		return nil, nil, err
	}
	player := &s.Entities[0]
	player.Route = player.Body.Agent(s.Level, s.Gravity).Tour(player.At)
	var route strings.Builder
	for _, point := range player.Route {
		fmt.Fprintf(&route, "  %s,\n", placeLiteral(point))
	}
	if len(player.Route) > 0 {
		player.Yaw = heading(player.Route[0].Sub(player.At.Vec2()))
	}
	entity := fmt.Sprintf("[[entity]]\nname = %q\n# at = %s # with no at, check roams every floor\nyaw = %s\nroute = [\n%s]\n\n",
		player.Name, placeLiteral(nav.On(player.At)), wording.Number(player.Yaw), route.String())
	return s, []byte(head + entity + levelRigs), nil
}

func placeLiteral(place nav.Place) string {
	if place.HasZ {
		return tomlparam.Literal(coordinates("", []float64{place.X(), place.Y(), place.Z}))
	}
	return tomlparam.Literal(coordinates("", place.Vec2[:]))
}

// heading is the yaw of a direction, to the nearest degree.
func heading(direction mgl64.Vec2) float64 {
	return math.Round(mgl64.RadToDeg(math.Atan2(direction.X(), direction.Y())))
}
