extends "res://player.gd"
## A player that needs no keys: it backs toward the wall, runs along it, jumps, looks round and aims.

const SECONDS := 10.0

var _time := 0.0


func _physics_process(delta: float) -> void:
	_time += delta
	super(delta)
	if _time > SECONDS:
		get_tree().quit()


func wanted_walk() -> Vector2:
	if _during(0.5, 1.7):
		return Vector2(0, 1)
	if _during(2.2, 3.2):
		return Vector2(1, 0)
	if _during(3.7, 6.0):
		return Vector2(-0.3, -1).normalized()
	return Vector2.ZERO


func wanted_turn() -> Vector2:
	return Vector2(0.3, 0.03) if _during(6.5, 8.0) else Vector2.ZERO


func wants_jump() -> bool:
	return _during(5.0, 5.1)


func wants_aim() -> bool:
	return _during(8.0, 9.0)


func _during(from: float, to: float) -> bool:
	return _time >= from and _time < to
