extends RefCounted
## Writes what physics knows of a level, which is what a camera collides with, as a glTF file.

## The side, in metres, of the box that stands for an endless plane.
const PLANE_SIZE := 1000.0


## Exports the static colliders below a node that are on some physics layers.
static func export(root: Node, mask: int, path: String) -> Error:
	var level := StaticBody3D.new()
	level.name = "Level"
	for node in root.find_children("*", "Node3D", true, false):
		if node is StaticBody3D and node is not AnimatableBody3D:
			_add_body(level, node as StaticBody3D, mask)
		elif node is CSGShape3D:
			_add_csg(level, node as CSGShape3D, mask)
		elif node.is_class("GridMap"): # builds may leave the class out
			_add_grid(level, node as Node3D, mask)

	var scene := Node3D.new()
	scene.name = "Scene"
	scene.add_child(level)
	var document := GLTFDocument.new()
	var state := GLTFState.new()
	var error := document.append_from_scene(scene, state) if level.get_child_count() > 0 else ERR_DOES_NOT_EXIST
	var bytes := document.generate_buffer(state) if error == OK else PackedByteArray()
	scene.free()
	return _replace(path, bytes) if error == OK else error


## camtui reloads a level when it changes, so it must never find half of one.
static func _replace(path: String, bytes: PackedByteArray) -> Error:
	if FileAccess.file_exists(path) and FileAccess.get_file_as_bytes(path) == bytes:
		return OK
	var file := FileAccess.open(path + ".part", FileAccess.WRITE)
	if file == null:
		return FileAccess.get_open_error()
	var whole := file.store_buffer(bytes)
	file.close()
	return DirAccess.rename_absolute(path + ".part", path) if whole else ERR_FILE_CANT_WRITE


static func _add_body(level: Node, body: StaticBody3D, mask: int) -> void:
	if body.collision_layer & mask == 0:
		return
	for id in body.get_shape_owners():
		if body.is_shape_owner_disabled(id):
			continue
		var place := body.global_transform * body.shape_owner_get_transform(id)
		for i in body.shape_owner_get_shape_count(id):
			_add(level, body.shape_owner_get_shape(id, i), place)


static func _add_csg(level: Node, csg: CSGShape3D, mask: int) -> void:
	if csg.is_root_shape() and csg.use_collision and csg.collision_layer & mask != 0:
		_add(level, csg.bake_collision_shape(), csg.global_transform)


static func _add_grid(level: Node, grid: Node3D, mask: int) -> void:
	var library: MeshLibrary = grid.get("mesh_library")
	if library == null or grid.get("collision_layer") & mask == 0:
		return
	for cell: Vector3i in grid.call("get_used_cells"):
		var item: int = grid.call("get_cell_item", cell)
		var basis: Basis = grid.call("get_cell_item_basis", cell)
		var scale: float = grid.get("cell_scale")
		var place := grid.global_transform * Transform3D(basis * scale, grid.call("map_to_local", cell))
		var shapes := library.get_item_shapes(item) # each is followed by its transform
		for i in range(0, shapes.size(), 2):
			_add(level, shapes[i], place * shapes[i + 1])


static func _add(level: Node, shape: Shape3D, place: Transform3D) -> void:
	if shape == null or shape is SeparationRayShape3D:
		return
	var collider := CollisionShape3D.new()
	collider.name = "Shape%d" % level.get_child_count()
	collider.shape = shape
	collider.transform = place
	# glTF has no form for these two.
	if shape is HeightMapShape3D:
		collider.shape = _triangles_of(shape as HeightMapShape3D)
	elif shape is WorldBoundaryShape3D:
		var plane := (shape as WorldBoundaryShape3D).plane.normalized()
		var slab := BoxShape3D.new()
		slab.size = Vector3(PLANE_SIZE, 1, PLANE_SIZE)
		collider.shape = slab
		collider.transform *= Transform3D(Basis(Quaternion(Vector3.UP, plane.normal)), plane.normal * (plane.d - 0.5))
	level.add_child(collider)


static func _triangles_of(map: HeightMapShape3D) -> ConcavePolygonShape3D:
	const CORNERS: Array[Vector2i] = [
		Vector2i(0, 0), Vector2i(1, 0), Vector2i(0, 1),
		Vector2i(1, 0), Vector2i(1, 1), Vector2i(0, 1),
	]
	var heights := map.map_data
	var middle := Vector3(map.map_width - 1, 0, map.map_depth - 1) / 2
	var faces := PackedVector3Array()
	for z in map.map_depth - 1:
		for x in map.map_width - 1:
			var square := PackedVector3Array()
			for corner in CORNERS:
				var at := Vector2i(x, z) + corner
				square.append(Vector3(at.x, heights[at.y * map.map_width + at.x], at.y) - middle)
			var is_hole := not (square[0] + square[1] + square[2] + square[4]).is_finite()
			if not is_hole:
				faces.append_array(square)
	var shape := ConcavePolygonShape3D.new()
	shape.set_faces(faces)
	return shape
