package serve

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"text/tabwriter"

	"camtui/cmd/camtui/internal/scenestore"
	"camtui/internal/wording"
	"camtui/model/command"
)

// roomMark starts an argument that names a room where a scene could stand.
const roomMark = "@"

// commands are what can follow ssh HOST.
func commands() []command.Def[func(*session, command.Line) error] {
	return []command.Def[func(*session, command.Line) error]{
		command.Define("open [SCENE]", "Your own simulator, as with no command; needs ssh -t", (*session).open),
		command.Define("room NAME [SCENE]", "Join a room, or start it on a scene; needs ssh -t", (*session).room),
		command.Define("scene [SCENE|@ROOM]", "Print a scene's file with your edits in it", (*session).scene),
		command.Define("scenes", "List the scenes, and your edits to them", (*session).scenes),
		command.Define("forget SCENE|@ROOM", "Delete what is kept of a scene or of an empty room", (*session).forget),
		command.Define("run", "Run the tape on standard input: ssh HOST run < demo.tape", (*session).run),
		command.Define("help", "Show this list", (*session).help),
	}
}

func (v *session) help(command.Line) error {
	columns := tabwriter.NewWriter(v.out, 0, 0, 2, ' ', 0)
	for _, c := range commands() {
		fmt.Fprintf(columns, "%s\t%s\n", c.Spec, c.Help)
	}
	fmt.Fprintln(columns, "\nAdd --ascii to open or room to draw with ASCII characters only.")
	return columns.Flush()
}

// withCollection lends the collection that an argument belongs to, with the name of its scene.
func (v *session) withCollection(arg string, use func(s *scenestore.Collection, name string) error) (err error) {
	var s *scenestore.Collection
	if name, isRoom := strings.CutPrefix(arg, roomMark); isRoom {
		return v.rooms.lend(name, v.key != "", use)
	}
	s, err = v.collection()
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, s.Close()) }()
	return use(s, arg)
}

func (v *session) scene(line command.Line) error {
	var text []byte
	err := v.withCollection(line.Arg(0), func(s *scenestore.Collection, name string) (err error) {
		text, err = s.Text(name)
		return err
	})
	if err == nil {
		_, err = v.out.Write(text)
	}
	return err
}

func (v *session) scenes(command.Line) error {
	columns := tabwriter.NewWriter(v.out, 0, 0, 2, ' ', 0)
	err := v.withCollection("", func(s *scenestore.Collection, _ string) error {
		for _, item := range s.List() {
			edits := "no edits"
			if len(item.Saved)+len(item.Unsaved) > 0 {
				edits = fmt.Sprintf("edits: %d saved, %d unsaved", len(item.Saved), len(item.Unsaved))
			}
			fmt.Fprintf(columns, "%s\t%s\n", wording.Printable(item.Name), edits)
		}
		return nil
	})
	return cmp.Or(err, columns.Flush())
}

func (v *session) forget(line command.Line) error {
	if v.key == "" {
		return errors.New("this server keeps nothing for guests")
	}
	if name, isRoom := strings.CutPrefix(line.Args[0], roomMark); isRoom {
		return v.rooms.forget(name)
	}
	return v.withCollection(line.Args[0], (*scenestore.Collection).Forget)
}
