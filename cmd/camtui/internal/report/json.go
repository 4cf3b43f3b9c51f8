package report

import (
	"encoding/json"
	"io"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera/param"
	"camtui/cmd/camtui/internal/export/jsontext"
	"camtui/model/check"
)

type headJSON struct {
	Passed bool               `json:"passed"`
	Scene  string             `json:"scene"`
	Tape   string             `json:"tape,omitempty"`
	Hz     int                `json:"hz"`
	Seed   uint64             `json:"seed"`
	Limits map[string]float64 `json:"limits"`
	Failed []failureJSON      `json:"failed"`
}

type failureJSON struct {
	Measure string  `json:"measure"`
	Value   float64 `json:"value"`
	Limit   float64 `json:"limit"`
	Over    float64 `json:"over"`
}

type checkJSON struct {
	headJSON
	Seconds  float64            `json:"seconds"`
	Roam     *roamJSON          `json:"roam,omitempty"`
	Measures map[string]float64 `json:"measures"`
	check.Jumps
	Rigs       []check.RigTime `json:"rigs"`
	NeverShown []string        `json:"never_shown"`
	Moments    []momentJSON    `json:"moments"`
}

type roamJSON struct {
	Takes   int     `json:"takes"`
	Places  int     `json:"square_metres"`
	Covered float64 `json:"covered_share"`
}

type momentJSON struct {
	Measure string     `json:"measure"`
	What    string     `json:"what"`
	Cause   string     `json:"cause"`
	Take    int        `json:"take"`
	Time    float64    `json:"t"`
	Player  mgl64.Vec3 `json:"player"`
	Camera  mgl64.Vec3 `json:"camera"`
	Rig     string     `json:"rig"`
	Source  string     `json:"source"`
	Tape    string     `json:"tape,omitempty"`
}

type tuneJSON struct {
	headJSON
	Values      []valueJSON        `json:"values"`
	Before      map[string]float64 `json:"before"`
	After       map[string]float64 `json:"after"`
	Roams       int                `json:"roams,omitempty"`
	Interrupted bool               `json:"interrupted"`
	Written     bool               `json:"written"`
}

type valueJSON struct {
	Path   string       `json:"path"`
	Before *json.Number `json:"before"`
	After  *json.Number `json:"after"`
	Low    float64      `json:"low"`
	High   float64      `json:"high"`
}

func head(s *Subject, limits check.Limits, values *check.Values) headJSON {
	h := headJSON{Scene: s.Label, Tape: s.Tape, Hz: s.Hz, Seed: s.Seed, Limits: map[string]float64{}, Failed: []failureJSON{}}
	for id, limit := range limits {
		h.Limits[id.String()] = limit
	}
	for _, id := range limits.Failed(values) {
		h.Failed = append(h.Failed, failureJSON{id.String(), values[id], limits[id], limits.Over(id, values)})
	}
	h.Passed = len(h.Failed) == 0
	return h
}

func byName(values *check.Values) map[string]float64 {
	named := map[string]float64{}
	for id, measure := range check.Measures() {
		named[measure.Name] = values[id]
	}
	return named
}

// CheckJSON is [Page.Check] for programs.
func CheckJSON(w io.Writer, s *Subject, r *check.Report, tapes []string) error {
	out := checkJSON{
		headJSON: head(s, r.Limits, &r.Values), Seconds: r.Seconds, Measures: byName(&r.Values), Jumps: r.Jumps,
		Rigs: r.Rigs, NeverShown: neverShown(r), Moments: make([]momentJSON, len(r.Moments)),
	}
	if s.Roam != nil {
		out.Roam = &roamJSON{len(s.Roam.Runs), s.Roam.Places, float64(s.Roam.Covered) / float64(s.Roam.Places)}
	}
	for i, m := range r.Moments {
		out.Moments[i] = momentJSON{m.Measure.String(), m.What, m.Cause, m.Run + 1, m.Time, m.Player, m.Camera, m.Rig, m.Source, ""}
	}
	for i, path := range tapes {
		out.Moments[i].Tape = path
	}
	return jsontext.Write(w, out)
}

// TuneJSON is [Page.Tune] for programs.
func TuneJSON(w io.Writer, s *Subject, t *Tuning) error {
	out := tuneJSON{
		headJSON: head(s, t.Limits, &t.After), Before: byName(&t.Before), After: byName(&t.After),
		Interrupted: t.Interrupted, Written: t.Written,
	}
	if s.Roam != nil {
		out.Roams = t.Sets
	}
	numberOf := func(text string) *json.Number {
		if text == param.Unset {
			return nil
		}
		return new(json.Number(text))
	}
	for i, v := range t.Varied {
		out.Values = append(out.Values, valueJSON{v.Path, numberOf(v.Was), numberOf(t.Values[i]), v.Low, v.High})
	}
	return jsontext.Write(w, out)
}
