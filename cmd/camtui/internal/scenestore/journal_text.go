package scenestore

import (
	"slices"
	"strconv"
	"strings"

	"camtui/model"
	"camtui/model/command"
)

// A journal is a header, the scene's name in quotes, and then a command to a line: first the live
// tuning's, then each other list of a [model.Work] under its heading. Version 1 has no headings.
const (
	journalHeader   = "camtui journal 2"
	journalHeaderV1 = "camtui journal 1"

	waitingHeading = "[waiting]"
	pinnedHeading  = "[A]"
	asideHeading   = "[aside]"
)

func encodeJournal(subject string, work model.Work) []byte {
	lines := append([]string{journalHeader, strconv.Quote(subject)}, command.Texts(work.Live)...)
	add := func(wanted bool, heading string, edits []command.Line) {
		if wanted {
			lines = slices.Concat(lines, []string{heading}, command.Texts(edits))
		}
	}
	add(len(work.Waiting) > 0, waitingHeading, work.Waiting)
	add(work.Comparing, pinnedHeading, work.Pinned)
	add(len(work.Aside) > 0, asideHeading, work.Aside)
	return []byte(strings.Join(lines, "\n") + "\n")
}

// decodeJournal returns no work for a version that it does not know.
func decodeJournal(data []byte) (work model.Work) {
	lines := strings.Split(string(data), "\n")
	// A line with no end was cut short by a power failure, and may hold half a number.
	lines = lines[:len(lines)-1]
	if len(lines) < 2 || !slices.Contains([]string{journalHeader, journalHeaderV1}, lines[0]) {
		return work
	}
	list := &work.Live
	for _, text := range lines[2:] {
		switch text {
		case waitingHeading:
			list = &work.Waiting
		case pinnedHeading:
			list = &work.Pinned
			work.Comparing = true
		case asideHeading:
			list = &work.Aside
		default:
			if edit, err := command.Parse(text); err == nil {
				*list = append(*list, edit)
			}
		}
	}
	return work
}
