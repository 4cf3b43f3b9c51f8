package engine

import (
	"fmt"
	"strings"

	"camtui/camera/param"
)

// VerseNames maps a modifier's keys to the properties of Verse's camera modifiers.
func VerseNames() map[string]string {
	return map[string]string{
		"anticipation":          "TargetMovementAnticipationTimeSeconds",
		"boom_max_backward":     "BoomArmMaxBackwardInterpolationFactor",
		"boom_max_forward":      "BoomArmMaxForwardInterpolationFactor",
		"boom_offset":           "BoomArmOffsetCentimeters",
		"can_pitch":             "CanPitch",
		"can_yaw":               "CanYaw",
		"collision":             "EnableCollision",
		"collision_radius":      "CollisionSphereRadiusCentimeters",
		"collision_safe_offset": "CollisionSafePositionOffsetCentimeters",
		"dead_zone_bottom":      "DeadZoneScreenSpaceBottom",
		"dead_zone_left":        "DeadZoneScreenSpaceLeft",
		"dead_zone_right":       "DeadZoneScreenSpaceRight",
		"dead_zone_top":         "DeadZoneScreenSpaceTop",
		"distance":              "CameraDistanceCentimeters",
		"forward_damping":       "ForwardDampingFactor",
		"height":                "CameraHeightCentimeters",
		"ideal_x":               "IdealFramingLocationScreenSpaceLeft",
		"ideal_y":               "IdealFramingLocationScreenSpaceUp",
		"lateral_damping":       "LateralDampingFactor",
		"low_reframe_damping":   "LowReframeDampingFactor",
		"position_offset":       "PositionOffsetCentimeters",
		"reengage":              "ReengageTimeSeconds",
		"reframe_damping":       "ReframeDampingFactor",
		"rotation_offset":       "RotationOffset",
		"snap_on_enable":        "SnapToIdealFramingOnEnable",
		"soft_zone_bottom":      "SoftZoneScreenSpaceBottom",
		"soft_zone_left":        "SoftZoneScreenSpaceLeft",
		"soft_zone_right":       "SoftZoneScreenSpaceRight",
		"soft_zone_top":         "SoftZoneScreenSpaceTop",
		"target":                "TargetEntity",
		"targets":               "TargetEntities",
		"vertical_damping":      "VerticalDampingFactor",
	}
}

// FindParam is [param.Find] for a modifier's parameters. It also takes a Verse name, where the
// unit and the axes are the same as ours.
func FindParam(params []param.Param, key string) (param.Param, error) {
	found, unknown := param.Find(params, key)
	if unknown == nil {
		return found, nil
	}
	names := VerseNames()
	for _, p := range params {
		name := names[p.Key]
		switch {
		case name == "" || !strings.EqualFold(name, key):
		case p.Unit == param.SettleSeconds:
			return p, fmt.Errorf("%s has another unit here; use %s, in seconds to close 99%% of a gap", name, p.Key)
		case p.Type == param.VectorType:
			return p, fmt.Errorf("%s has other axes here; use %s, as [%s] in %s", name, p.Key, strings.Join(p.Axes, ", "), p.Unit)
		default:
			return p, nil
		}
	}
	return found, unknown
}
