extends Node3D
## Gives the cameras their targets, their look and their priorities. Phantom Camera moves them.

## The player's body, with its origin at the feet.
@export var player: Node3D
## The views and the claims of each preset, the base first.
@export var presets: Array
## The look, in degrees: yaw 0 faces -Z and 90 faces +X, and positive pitch looks up.
@export var yaw := 0.0
@export var pitch := 0.0

var _cameras: Array[PhantomCamera3D] = []
var _targets := {}
var _sources := {"device keyboard": true}
var _entered: Array[Area3D] = []
var _chasing := {} # each chase camera's rotation
var _view := ""


func _ready() -> void:
	process_physics_priority = 200 # after the game moves its bodies, and before the add-on follows
	_cameras.assign($Rigs.get_children())
	for camera in _cameras:
		if camera.has_meta("path"):
			camera.follow_path = get_node(camera.get_meta("path"))
		if camera.has_meta("pitch"):
			camera.rotation_degrees = _arm_rotation(camera)
	for volume: Area3D in $Volumes.get_children():
		volume.body_entered.connect(_on_volume.bind(volume, true))
		volume.body_exited.connect(_on_volume.bind(volume, false))
	if player:
		set_target("player", player)
	_rank()


func _physics_process(delta: float) -> void:
	for camera in _cameras:
		if camera.has_meta("chase") and is_instance_valid(camera.follow_target):
			_chase(camera, delta)


## Turns the look by so many degrees, to the right and up.
func steer(right: float, up: float) -> void:
	for camera in _cameras:
		if camera.is_active() and camera.get_meta("accepts_input"):
			yaw = wrapf(yaw + right, -180.0, 180.0)
			pitch += up
			if camera.has_meta("pitch"):
				pitch = _arm_rotation(camera).x - camera.get_meta("pitch").base
	pitch = clampf(pitch, -90.0, 90.0)
	for camera in _cameras:
		if camera.has_meta("pitch") and _has_arm(camera):
			camera.set_third_person_rotation_degrees(_arm_rotation(camera))


## Turns a source on or off: "state aim", "device gamepad", "lock_on" or "idle".
func claim(source: String, on: bool) -> void:
	_sources[source] = on
	_rank()


## Picks the standing view, by its rig's name.
func set_view(rig: String) -> void:
	_view = rig
	_rank()


## Says which node is an entity of the scene. The one that is locked on to is "locked".
func set_target(entity: String, node: Node3D) -> void:
	_targets[entity] = node
	if entity == "player":
		player = node
	for camera in _cameras:
		if camera.get_meta("follows", "") == entity:
			camera.follow_target = node
			if node and camera.follow_mode != PhantomCamera3D.FollowMode.THIRD_PERSON:
				_catch_up(camera)
		if entity in camera.get_meta("looks_at", []):
			_aim(camera)


## Takes one undamped step. The add-on's teleport_position goes to the origin in 0.12.
func _catch_up(camera: PhantomCamera3D) -> void:
	var damped := camera.follow_damping
	camera.follow_damping = false
	camera.process_logic(0.001)
	camera.follow_damping = damped


func _aim(camera: PhantomCamera3D) -> void:
	var nodes: Array[Node3D] = []
	for entity: String in camera.get_meta("looks_at"):
		if is_instance_valid(_targets.get(entity)):
			nodes.append(_targets[entity])
	if nodes.is_empty():
		return
	if camera.look_at_mode == PhantomCamera3D.LookAtMode.GROUP:
		camera.look_at_targets = nodes
	else:
		camera.look_at_target = nodes[0]
	if camera.look_at_damping and not camera.is_active(): # one undamped step, to start framed
		camera.look_at_damping = false
		camera.process_logic(0.001)
		camera.look_at_damping = true


func _chase(camera: PhantomCamera3D, delta: float) -> void:
	if not _has_arm(camera):
		return
	var chase: Dictionary = camera.get_meta("chase")
	var goal := camera.follow_target.global_rotation * Vector3(1, 1, chase.bank)
	goal.x += deg_to_rad(chase.pitch)
	var turn: Vector3 = _chasing.get(camera, goal)
	for axis in 3:
		turn[axis] = lerp_angle(turn[axis], goal[axis], delta / maxf(delta, chase.lags[axis]))
	_chasing[camera] = turn
	camera.set_third_person_rotation(turn)


## The add-on puts a camera on its arm a frame after the start.
func _has_arm(camera: PhantomCamera3D) -> bool:
	return camera.get_parent() != $Rigs


func _arm_rotation(camera: PhantomCamera3D) -> Vector3:
	var limits: Dictionary = camera.get_meta("pitch")
	return Vector3(clampf(pitch + limits.base, limits.min, limits.max), -yaw, 0.0)


func _on_volume(body: Node3D, volume: Area3D, inside: bool) -> void:
	if body != player:
		return
	_entered.erase(volume)
	if inside:
		_entered.append(volume)
	claim(volume.get_meta("source"), inside)


## Returns the preset of the highest volume that the player is in; on a tie, the last entered.
func _preset() -> Dictionary:
	var chosen: Dictionary = presets[0]
	var highest := 0
	for volume in _entered:
		for preset: Dictionary in presets:
			if preset.name == volume.get_meta("preset") and volume.get_meta("priority") >= highest:
				chosen = preset
				highest = volume.get_meta("priority")
	return chosen


func _rank() -> void:
	var preset := _preset()
	var priorities := {}
	if preset.views:
		priorities[_view if _view in preset.views else preset.views[0]] = preset.view_priority
	for source: String in preset.claims:
		if _sources.get(source, false):
			var asked: Dictionary = preset.claims[source]
			priorities[asked.rig] = maxi(priorities.get(asked.rig, 0), asked.priority)
	# The active camera goes last, so that the shot passes straight to the new winner.
	var waiting := _cameras.filter(func(c: PhantomCamera3D) -> bool: return not c.is_active())
	var active := _cameras.filter(func(c: PhantomCamera3D) -> bool: return c.is_active())
	for camera: PhantomCamera3D in waiting + active:
		var priority: int = priorities.get(camera.get_meta("rig"), 0)
		if camera.priority != priority:
			camera.priority = priority
