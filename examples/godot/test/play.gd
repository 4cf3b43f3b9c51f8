extends SceneTree
## Plays the tour and records it as camtui/NAME.jsonl. Each frame's camera goes to standard output.
##
##   godot --headless --script test/play.gd -- NAME [PORT]
##
## With the name "faulty", the spring arm collides with nothing. With "uneven", most frames are dropped.

var _camtui: Camtui
var _uneven := false


func _initialize() -> void:
	var args := OS.get_cmdline_user_args()
	var game := (load("res://main.tscn") as PackedScene).instantiate()
	game.get_node("Player").set_script(load("res://test/tour.gd"))
	if args[0] == "faulty":
		(game.get_node("Player/Pivot/Arm") as SpringArm3D).collision_mask = 0
	_uneven = args[0] == "uneven"
	seed(1)
	_camtui = game.get_node("Camtui")
	_camtui.records = true
	_camtui.take_name = args[0]
	_camtui.links = args.size() > 1
	_camtui.patience = 900 # a busy machine must not fail the test
	if _camtui.links:
		_camtui.port = int(args[1])
	root.add_child(game)


## This runs before the nodes, so it sees the frame that was drawn last.
func _process(delta: float) -> bool:
	if _camtui.time == 0:
		return false
	if _camtui.is_processing():
		var at := root.get_camera_3d().global_position
		print("shown ", JSON.stringify({"t": _camtui.time, "linked": _camtui.is_linked(), "at": [at.x, at.y, at.z]}))
	var dropped := _uneven and randf() < 0.6
	_camtui.set_process(not dropped)
	if dropped:
		_camtui.time += delta
	return false
