extends CharacterBody3D
## WASD walks, Space jumps, the arrows look, and E aims.

const SPEED := 4.0
const ACCELERATION := 30.0
const JUMP_SPEED := 4.5
const TURN_RATE := 2.5
const STEEPEST := 1.2

@onready var _pivot: Node3D = $Pivot
@onready var _camtui: Camtui = %Camtui


func _physics_process(delta: float) -> void:
	var turn := wanted_turn() * TURN_RATE * delta
	_pivot.rotation.y -= turn.x
	_pivot.rotation.x = clampf(_pivot.rotation.x + turn.y, -STEEPEST, STEEPEST)
	_camtui.set_state("aim", wants_aim())

	var walk := Vector2(velocity.x, velocity.z).move_toward(wanted_walk() * SPEED, ACCELERATION * delta)
	velocity = Vector3(walk.x, velocity.y, walk.y) + get_gravity() * delta
	if is_on_floor() and wants_jump():
		velocity.y = JUMP_SPEED
	move_and_slide()


## The way to walk, as X and Z. It goes by the camera on screen, which may be camtui's.
func wanted_walk() -> Vector2:
	var keys := Vector2(_axis(KEY_A, KEY_D), _axis(KEY_W, KEY_S)).limit_length()
	return keys.rotated(-get_viewport().get_camera_3d().global_rotation.y)


func wanted_turn() -> Vector2:
	return Vector2(_axis(KEY_LEFT, KEY_RIGHT), _axis(KEY_DOWN, KEY_UP))


func wants_jump() -> bool:
	return Input.is_physical_key_pressed(KEY_SPACE)


func wants_aim() -> bool:
	return Input.is_physical_key_pressed(KEY_E)


func _axis(less: Key, more: Key) -> float:
	return float(Input.is_physical_key_pressed(more)) - float(Input.is_physical_key_pressed(less))
