class_name Camtui
extends Node
## Connects a game to camtui: exports its level, records its play, and shows camtui's camera.
##
## Add one to the scene and set [member player]. While camtui is not running, and in release
## builds, the game keeps its own camera.

const Connection := preload("connection.gd")
const Colliders := preload("colliders.gd")

## The character that the camera is about.
@export var player: Node3D
## From the origin of the player, and of each of the others, to its feet.
@export var feet_offset := Vector3.ZERO
## The node that the mouse or stick turns, such as a spring arm's pivot.
@export var look: Node3D
## The player walks by the camera on screen, not by [member look]. Only then may a rig turn the look.
@export var walks_by_camera := false
## A node whose -Z is the way the player faces. With none, it faces where it goes.
@export var facing: Node3D
## More characters. Each needs an entity of the same name in camtui's scene.
@export var others: Array[Node3D] = []

@export_group("Files")
## Where level.glb and the takes go.
@export_dir var folder := "res://camtui"
## Write the static colliders to level.glb when the game starts.
@export var exports_level := true
## The physics layers that block a camera.
@export_flags_3d_physics var level_mask := 0xFFFFFFFF
## Write each run as a take, with or without camtui.
@export var records := false
## The take's name. With none, it is named after the time.
@export var take_name := ""

@export_group("Link")
## Show camtui's camera whenever [code]camtui link[/code] is running.
@export var links := true
@export_range(1, 65535) var port := 7711
## The longest that a frame waits for its pose. After that it shows the last one.
@export_range(0, 100, 0.1, "or_greater", "suffix:ms") var patience := 4.0

## One of [member others] while the player is locked on to it.
var lock_on: Node3D
## Seconds of play, as camtui is told them.
var time := 0.0

var _states: Dictionary[String, bool] = {}
var _teleported := false
var _level_pitch := NAN
var _take: FileAccess
var _connection := Connection.new()
var _linked_camera := Camera3D.new()
var _own_camera: Camera3D


func _init() -> void:
	process_mode = PROCESS_MODE_ALWAYS # so that edits show in a paused game
	process_priority = 1000 # after whatever moves the player and its camera
	_linked_camera.physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF


func _ready() -> void:
	set_process(false)
	if not OS.is_debug_build():
		return
	if player == null:
		push_error("Camtui: set its player.")
		return
	await get_tree().process_frame # CSG shapes are built at the end of the first frame
	await get_tree().process_frame
	if exports_level:
		export_level(_path_of("level.glb"))
	if records:
		_start_take()
	set_process(true)


func _notification(what: int) -> void:
	if what == NOTIFICATION_EXIT_TREE:
		_connection.close()
	elif what == NOTIFICATION_PREDELETE and is_instance_valid(_linked_camera):
		_linked_camera.free() # it is no child while the game has its own


func _process(delta: float) -> void:
	if not is_instance_valid(player) or not player.is_inside_tree():
		_release_camera()
		return
	var advances := delta > 0 and not get_tree().paused
	if advances:
		time += delta
	if not is_linked() or not _linked_camera.current: # the game may switch to another of its own
		_own_camera = get_viewport().get_camera_3d()

	var line := JSON.stringify(_row(), "", false, true)
	if advances:
		_teleported = false
		if _take != null:
			_take.store_line(line)
			_take.flush()
	var pose: Dictionary = _connection.ask(port, line, patience) if links else {}
	if pose.is_empty():
		_release_camera()
	else:
		_show(pose)


## Turns one of the scene's states, such as "aim", on or off.
func set_state(state: String, on: bool) -> void:
	_states[state] = on


## Says that the player did not travel to where it is now.
func mark_teleport() -> void:
	_teleported = true


## Whether camtui's camera is the one on screen.
func is_linked() -> bool:
	return _linked_camera.is_inside_tree()


## Writes the level as it is now. Call it again after building or loading another.
func export_level(path: String) -> void:
	var error := Colliders.export(get_viewport(), level_mask, path)
	if error != OK:
		push_error("Camtui: cannot write %s: %s." % [path, error_string(error)])


func _path_of(file: String) -> String:
	if not DirAccess.dir_exists_absolute(folder):
		DirAccess.make_dir_recursive_absolute(folder)
		FileAccess.open(folder.path_join(".gdignore"), FileAccess.WRITE) # or the editor imports these files
	return folder.path_join(file)


func _start_take() -> void:
	var now := Time.get_datetime_string_from_system().replace(":", "").replace("T", "-")
	var stem := take_name if take_name else now
	var path := _path_of(stem + ".jsonl")
	var copy := 1
	while FileAccess.file_exists(path):
		copy += 1
		path = _path_of("%s_%d.jsonl" % [stem, copy])
	_take = FileAccess.open(path, FileAccess.WRITE)
	if _take == null:
		push_error("Camtui: cannot write %s: %s." % [path, error_string(FileAccess.get_open_error())])


func _row() -> Dictionary:
	var row := {"t": time, "player.teleport": _teleported}
	_put_point(row, "player", _drawn(player).origin + feet_offset)
	if player is CharacterBody3D:
		row["player.airborne"] = not (player as CharacterBody3D).is_on_floor()
	if is_instance_valid(facing):
		_put_rotation(row, "player", _drawn(facing).basis)
	for other in others:
		if is_instance_valid(other) and other.is_inside_tree():
			_put_point(row, other.name, _drawn(other).origin + feet_offset)
	if is_instance_valid(look):
		_put_look(row)
	for state in _states:
		row["state." + state] = _states[state]
	if is_instance_valid(lock_on):
		row["lock_on"] = lock_on.name
	if is_instance_valid(_own_camera) and _own_camera.is_inside_tree():
		_put_camera(row)
	return row


## Where a node is drawn on this frame, which may be between two physics ticks.
func _drawn(node: Node3D) -> Transform3D:
	return node.get_global_transform_interpolated()


func _put_point(row: Dictionary, who: String, point: Vector3) -> void:
	row[who + ".x"] = point.x
	row[who + ".y"] = point.y
	row[who + ".z"] = point.z


func _put_rotation(row: Dictionary, who: String, basis: Basis) -> void:
	var turn := basis.get_rotation_quaternion()
	row[who + ".qx"] = turn.x
	row[who + ".qy"] = turn.y
	row[who + ".qz"] = turn.z
	row[who + ".qw"] = turn.w


func _put_look(row: Dictionary) -> void:
	var angles := _drawn(look).basis.orthonormalized().get_euler()
	if is_nan(_level_pitch): # a rig has a base pitch of its own
		_level_pitch = angles.x
	row["look.yaw"] = -rad_to_deg(angles.y)
	row["look.pitch"] = rad_to_deg(angles.x - _level_pitch)
	row["look.held"] = not walks_by_camera


func _put_camera(row: Dictionary) -> void:
	var place := _own_camera.get_camera_transform()
	_put_point(row, "camera", place.origin)
	_put_rotation(row, "camera", place.basis)
	var vertical := _own_camera.keep_aspect == Camera3D.KEEP_HEIGHT
	row["camera.vertical_fov" if vertical else "camera.fov"] = _own_camera.fov


func _show(pose: Dictionary) -> void:
	if not is_linked():
		add_child(_linked_camera)
	if not _linked_camera.current:
		_linked_camera.make_current()
	if is_instance_valid(_own_camera):
		_linked_camera.environment = _own_camera.environment
		_linked_camera.attributes = _own_camera.attributes
		_linked_camera.cull_mask = _own_camera.cull_mask
	var turn := Quaternion(pose["camera.qx"], pose["camera.qy"], pose["camera.qz"], pose["camera.qw"])
	var origin := Vector3(pose["camera.x"], pose["camera.y"], pose["camera.z"])
	_linked_camera.global_transform = Transform3D(Basis(turn), origin)
	if pose.has("camera.ortho_height"):
		_linked_camera.set_orthogonal(pose["camera.ortho_height"], pose["camera.near"], pose["camera.far"])
	else:
		_linked_camera.set_perspective(pose["camera.vertical_fov"], pose["camera.near"], pose["camera.far"])


func _release_camera() -> void:
	if not is_linked():
		return
	if is_instance_valid(_own_camera) and _own_camera.is_inside_tree():
		_own_camera.make_current()
	remove_child(_linked_camera)
