package export

import (
	"fmt"
	"io"
	"math"
	"math/big"
	"slices"
	"strings"

	"camtui/camera"
	"camtui/camera/param"
	"camtui/internal/engine"
	"camtui/model/scene"
)

// verseClass returns the engine's class for a kind of modifier, or "" if it has none.
func verseClass(kind string) string {
	if slices.Contains([]string{"orbit", "fixed_angle", "fixed_point"}, kind) {
		return "fort_" + kind + "_camera_modifier"
	}
	return ""
}

// isDisputed reports a property that the engine's guide gives a class and its API reference does not.
func isDisputed(kind, property string) bool {
	return kind == "orbit" && property == "CollisionSafePositionOffsetCentimeters"
}

// verseAspect is the shape of picture for which the engine takes a field of view.
const verseAspect = 16.0 / 9

const verseFile = `# The camtui rig %s of the scene %s.
# It is for release 42.00 of Unreal Editor for Fortnite: 43.00 has none of these modifiers.
# It has not been compiled in the engine. Put it on an entity that has a %s.
#
# No counterpart here, and so not carried over:
%s
using { /Fortnite.com/SceneGraphCameras }
using { /Verse.org/SceneGraph }
using { /Verse.org/Simulation }
using { /Verse.org/SpatialMath }

%s := class<final_super>(component):
%s    var AddedModifiers:[]cancelable = array{}

    OnBeginSimulation<override>():void =
        (super:)OnBeginSimulation()
        if (RigCamera := Entity.GetComponent[%[3]s]):
%[7]s
    OnEndSimulation<override>():void =
        for (AddedModifier : AddedModifiers):
            AddedModifier.Cancel()
        set AddedModifiers = array{}
        (super:)OnEndSimulation()
`

// verseComponent is the parts of a component as they are written.
type verseComponent struct {
	missing, fields, setup verseBlock
	cameraClass            string
	names                  identifiers
	targets                map[string]string // entity to field
	properties             map[string]string // key to Verse name
}

// Verse writes a component that builds a rig's stack on a Scene Graph camera.
func Verse(w io.Writer, s *scene.Scene, rig *camera.Rig) error {
	c := &verseComponent{names: identifiers{}, targets: map[string]string{}, properties: engine.VerseNames()}
	c.fields.depth, c.setup.depth = 1, 3
	renumber := slices.ContainsFunc(rig.Stack.Entries(), outgrowsLiteral)
	if renumber {
		c.missing.line("# - the positions: one has more digits than a Verse literal, so they count up from 1 in the same order")
	}
	for i, entry := range rig.Stack.Entries() {
		lens, isLens := entry.Modifier.(*camera.Lens)
		switch {
		case isLens && entry.Position.IsFirst():
			c.addLens(lens)
		case entry.Bypassed || verseClass(camera.Describe(entry.Modifier).Kind) == "":
			c.lack(title(entry), camera.Describe(entry.Modifier).Params)
		case renumber:
			c.addModifier(entry, camera.At(int64(i)))
		default:
			c.addModifier(entry, entry.Position)
		}
	}
	for _, entry := range s.Camera.Final.Stack.Entries() {
		c.lack("in the final stack, "+title(entry), camera.Describe(entry.Modifier).Params)
	}
	c.lack("the rig's flags", rig.Params())
	c.lack("the rig's own blend", blendOverrides(rig.Blend))
	c.missing.line("# - the scene's blends, presets and volumes, which choose between rigs")

	class := strings.ToLower(strings.Join(slices.Concat([]string{"camtui"}, words(rig.Name), []string{"component"}), "_"))
	_, err := fmt.Fprintf(w, verseFile, inComment(rig.Name), inComment(s.Name), c.cameraClass, &c.missing, class, &c.fields, &c.setup)
	return err
}

// outgrowsLiteral reports a position that cannot be written with 64-bit integers.
func outgrowsLiteral(entry camera.Entry) bool {
	exact, isNumber := new(big.Rat).SetString(entry.Position.String())
	return isNumber && max(exact.Num().BitLen(), exact.Denom().BitLen()) > 63
}

func title(entry camera.Entry) string {
	text := fmt.Sprintf("%s %s at position %s", camera.Describe(entry.Modifier).Kind, inComment(entry.Name), entry.Position)
	if entry.Bypassed {
		text += ", bypassed"
	}
	return text
}

// lack lists parameters that have no counterpart, a few to a line.
func (c *verseComponent) lack(owner string, params []param.Param) {
	var settings []string
	for _, p := range params {
		settings = append(settings, settingInComment(p))
	}
	if len(settings) > 0 {
		c.missing.line("# - %s:", owner)
	}
	for some := range slices.Chunk(settings, 3) {
		c.missing.line("#     %s", strings.Join(some, "; "))
	}
}

func (c *verseComponent) addLens(lens *camera.Lens) {
	carried := []string{"projection", "near", "far"}
	if lens.Projection == camera.Orthographic {
		c.cameraClass, carried = "orthographic_camera_component", append(carried, "ortho_width")
		c.setup.line("set RigCamera.OrthographicProjectionWidth = %s", verseFloat(lens.OrthoWidth))
	} else {
		c.cameraClass, carried = "perspective_camera_component", append(carried, "fov")
		wide := camera.Optics{Aspect: verseAspect}
		wide.SetVerticalFOV(lens.VerticalFOV())
		c.setup.line("# Horizontal at 16:9, for a picture as tall as the lens's.")
		c.setup.line("set RigCamera.FieldOfViewDegrees = %s", verseFloat(math.Round(wide.FOV*1e6)/1e6))
	}
	c.setup.line("set RigCamera.NearClippingPlaneDistance = %s", verseFloat(lens.Near))
	c.setup.line("set RigCamera.FarClippingPlaneDistance = %s", verseFloat(lens.Far))

	var lacking []param.Param
	for _, p := range lens.Describe().Params {
		switch {
		case p.Derived || slices.Contains(carried, p.Key):
		case p.Type != param.VectorType:
			lacking = append(lacking, p)
		case !isZero(p):
			c.setup.line("# Give this entity the lens's %s: %s", p.Key, verseVector(p))
		}
	}
	c.lack("of the lens", lacking)
}

func isZero(p param.Param) bool { return strings.Trim(p.String(), "0,") == "" }

func (c *verseComponent) addModifier(entry camera.Entry, position camera.Position) {
	described, name := camera.Describe(entry.Modifier), c.names.claim("Stack", entry.Name)
	c.setup.WriteByte('\n')
	c.setup.line("# %s", title(entry))
	c.setup.line("%s := %s:", name, verseClass(described.Kind))
	c.setup.depth++
	var lacking []param.Param
	for _, p := range described.Params {
		if c.properties[p.Key] == "" {
			lacking = append(lacking, p)
		} else {
			c.addProperty(described, p)
		}
	}
	c.setup.depth--
	c.lack("of "+title(entry), lacking)

	if position.Compare(camera.At(0)) <= 0 {
		c.setup.line("# This runs after the camera type only if it is above CameraModifiers.FirstPosition.")
	}
	const add = "set AddedModifiers += array{RigCamera.CameraModifiers.AddModifier(%s, %s)}"
	above, below, isFraction := strings.Cut(position.String(), "/")
	if !isFraction {
		c.setup.line(add, name, above)
		return
	}
	// Dividing integers is what gives a rational, and it is allowed only where it may fail.
	place := c.names.claim("PositionOf", entry.Name)
	c.setup.line("if (%s := %s / %s):", place, above, below)
	c.setup.line("    "+add, name, place)
}

func (c *verseComponent) addProperty(owner camera.Description, p param.Param) {
	property := c.properties[p.Key]
	switch {
	case p.Type == param.EntityType:
		c.setup.line("%s := %s", property, c.target(p.String()))
	case p.Type == param.EntitiesType:
		var fields []string
		for entity := range strings.SplitSeq(p.String(), ",") {
			fields = append(fields, c.target(entity))
		}
		c.setup.line("%s := array{%s}", property, strings.Join(fields, ", "))
	case p.Unit == param.SettleSeconds && !isZero(p) && !isUnset(p):
		c.setup.line("# %s: tune it to close 99%% of a gap in %s s (%s)", property, p, new(curveOf(p, owner.Params)).Param())
	case !isDisputed(owner.Kind, property):
		c.setup.line("%s := %s", property, verseValue(p))
	case !isZero(p):
		c.setup.line("# The engine's guide gives this class the next property; its API reference does not.")
		c.setup.line("# %s := %s", property, verseValue(p))
	}
}

// target returns the field that holds an entity, and declares it the first time.
func (c *verseComponent) target(entity string) string {
	if c.targets[entity] != "" {
		return c.targets[entity]
	}
	c.targets[entity] = c.names.claim("EntityFor", entity)
	c.fields.line("# Stands for %s, which camtui follows at the middle of its body.", inComment(entity))
	c.fields.line("@editable")
	c.fields.line("%s:entity = entity{}\n", c.targets[entity])
	if entity == camera.Locked {
		c.missing.line("# - lock-on: %s is one fixed entity", c.targets[entity])
	}
	return c.targets[entity]
}
