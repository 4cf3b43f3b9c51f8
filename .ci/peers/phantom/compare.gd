extends Node3D
## Moves a body along trace.csv, under the exported cameras.tscn, and prints how far Phantom
## Camera's pose is from camtui's.

var _rows: Array[Dictionary] = []
var _row := 0
var _still := 30 # frames for the add-on to start
var _player := CharacterBody3D.new()
var _cameras: Node3D = load("res://cameras.tscn").instantiate()
var _centimetres: Array[float] = []
var _degrees: Array[float] = []
var _fov := 0.0


func _ready() -> void:
	var file := FileAccess.open("res://trace.csv", FileAccess.READ)
	var columns := file.get_csv_line()
	while file.get_position() < file.get_length():
		var cells := file.get_csv_line()
		var row := {}
		for i in columns.size():
			row[columns[i]] = cells[i]
		_rows.append(row)
	Engine.physics_ticks_per_second = roundi(1.0 / float(_rows[1].t))
	var collider := CollisionShape3D.new()
	collider.shape = BoxShape3D.new()
	collider.shape.size = Vector3(0.01, 0.9, 0.01)
	collider.position.y = 0.45
	_player.add_child(collider)
	_player.position = _place(_rows[0], "player")
	_player.rotation = _angles(_rows[0], "player")
	add_child(_player)
	_cameras.player = _player
	add_child(_cameras)


func _place(row: Dictionary, entity: String) -> Vector3:
	return Vector3(float(row[entity + ".x"]), float(row[entity + ".z"]), -float(row[entity + ".y"])) / 100.0


func _angles(row: Dictionary, who: String) -> Vector3:
	return Vector3(float(row[who + ".pitch"]), -float(row[who + ".yaw"]), -float(row[who + ".roll"])) * PI / 180.0


func _physics_process(delta: float) -> void:
	_still -= 1
	if _still > 0:
		return
	_measure(_rows[_row])
	_row += 1
	if _row == _rows.size():
		print("%6.2f %6.2f cm   %6.3f %6.3f deg   fov %.2f deg" % [_mean(_centimetres), _centimetres.max(), _mean(_degrees), _degrees.max(), _fov])
		set_physics_process(false)
		get_tree().quit()
		return
	var row := _rows[_row]
	_player.velocity = (_place(row, "player") - _player.position) / delta
	_player.position = _place(row, "player")
	_player.rotation = _angles(row, "player")
	var before := _rows[_row - 1]
	_cameras.steer(float(row["camera.yaw"]) - float(before["camera.yaw"]), float(row["camera.pitch"]) - float(before["camera.pitch"]))


func _measure(row: Dictionary) -> void:
	var camera := get_viewport().get_camera_3d()
	var pose := camera.get_camera_transform()
	var turn := (pose.basis.inverse() * Basis.from_euler(_angles(row, "camera"))).get_euler()
	var fov := rad_to_deg(2.0 * atan(tan(deg_to_rad(camera.fov) / 2.0) * 16.0 / 9.0))
	_centimetres.append(pose.origin.distance_to(_place(row, "camera")) * 100.0)
	_degrees.append(rad_to_deg(turn.length()))
	_fov = maxf(_fov, absf(fov - float(row["camera.fov"])))


func _mean(values: Array[float]) -> float:
	return values.reduce(func(sum: float, value: float) -> float: return sum + value, 0.0) / values.size()
