extends RefCounted
## The socket to camtui. It connects by itself, and never holds a frame for longer than it is told.

const GREETING := '{"camtui": 1, "axes": "godot"}'
const RETRY_MSEC := 1000
## How long camtui may be silent before the game takes its camera back.
const SILENCE_MSEC := 1000
const NEWLINE := 10

var _socket := StreamPeerTCP.new()
var _next_try := 0
var _greeted := false
var _unsent := PackedByteArray()
var _unread := PackedByteArray()
var _owed := 0 # lines that camtui has yet to answer
var _owed_since := 0
var _pose := {}
var _last_error := ""


## Sends a row, and returns the newest pose. That is empty while camtui is not there.
func ask(port: int, row: String, patience_msec: float) -> Dictionary:
	if not _connect(port):
		return {}
	var keeps_up := _owed == 0
	if keeps_up:
		_owed_since = Time.get_ticks_msec()
	if not _greeted:
		_greeted = true
		_socket.set_no_delay(true)
		_queue(GREETING)
	_queue(row)

	var deadline := Time.get_ticks_usec() + int(patience_msec * 1000)
	while _exchange() and _owed > 0 and keeps_up and Time.get_ticks_usec() < deadline:
		OS.delay_usec(20)
	if _owed > 0 and Time.get_ticks_msec() - _owed_since > SILENCE_MSEC:
		close()
	return _pose


func close() -> void:
	_socket.disconnect_from_host()
	_greeted = false
	_unsent.clear()
	_unread.clear()
	_owed = 0
	_pose = {}


func _connect(port: int) -> bool:
	if _is_open():
		return true
	if _greeted:
		close()
	if Time.get_ticks_msec() >= _next_try:
		_next_try = Time.get_ticks_msec() + RETRY_MSEC
		_socket.disconnect_from_host()
		_socket.connect_to_host("127.0.0.1", port)
	return _is_open()


func _is_open() -> bool:
	_socket.poll()
	return _socket.get_status() == StreamPeerTCP.STATUS_CONNECTED


func _queue(line: String) -> void:
	_unsent.append_array((line + "\n").to_utf8_buffer())
	_owed += 1


## Sends and reads what it can without waiting. It returns false once camtui has gone.
func _exchange() -> bool:
	if not _is_open():
		return false
	if not _unsent.is_empty():
		var sent: int = _socket.put_partial_data(_unsent)[1]
		_unsent = _unsent.slice(sent)
	var waiting := _socket.get_available_bytes()
	if waiting > 0:
		_unread.append_array(_socket.get_partial_data(waiting)[1])
	var end := _unread.find(NEWLINE)
	while end >= 0:
		_hear(JSON.parse_string(_unread.slice(0, end).get_string_from_utf8()))
		_unread = _unread.slice(end + 1)
		end = _unread.find(NEWLINE)
	return true


func _hear(answer: Variant) -> void:
	_owed -= 1
	_owed_since = Time.get_ticks_msec()
	if answer is not Dictionary:
		return
	var fields: Dictionary = answer
	if fields.has("camera.x"):
		_pose = fields
	elif fields.has("error") and fields["error"] != _last_error:
		_last_error = fields["error"]
		push_warning("Camtui: " + _last_error)
