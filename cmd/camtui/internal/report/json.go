package report

import (
	"encoding/json"
	"io"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera/param"
	"camtui/cmd/camtui/internal/safejson"
	"camtui/model/check"
	"camtui/model/measure"
)

type headJSON struct {
	Passed  bool               `json:"passed"`
	Scene   string             `json:"scene"`
	Tape    string             `json:"tape,omitempty"`
	Hz      int                `json:"hz"`
	Seed    uint64             `json:"seed"`
	Limits  map[string]float64 `json:"limits"`
	Failed  []failureJSON      `json:"failed"`
	Untried []string           `json:"untried"`
}

type failureJSON struct {
	Measure string    `json:"measure"`
	Rig     string    `json:"rig,omitempty"`
	Value   float64   `json:"value"`
	Limit   float64   `json:"limit"`
	Over    float64   `json:"over"`
	Says    string    `json:"says"`
	Next    *nextJSON `json:"next,omitempty"`
}

type nextJSON struct {
	Edits []string `json:"edits,omitempty"`
	Tune  string   `json:"tune,omitempty"`
	Hint  string   `json:"hint,omitempty"`
}

// valuesJSON is measures by name.
type valuesJSON map[string]float64

type checkJSON struct {
	headJSON
	Seconds        float64               `json:"seconds"`
	Recorded       bool                  `json:"recorded,omitempty"`
	NotMeasured    []string              `json:"not_measured,omitempty"`
	Roam           *roamJSON             `json:"roam,omitempty"`
	Measures       valuesJSON            `json:"measures"`
	ByRig          map[string]valuesJSON `json:"by_rig"`
	PullIns        int                   `json:"pull_ins"`
	DeepestPullIn  float64               `json:"deepest_pull_in"`
	BlendsCutShort int                   `json:"blends_cut_short"`
	Drift          driftJSON             `json:"rate_drift"`
	Rigs           []check.RigTime       `json:"rigs"`
	NeverShown     []string              `json:"never_shown"`
	Moments        []momentJSON          `json:"moments"`
}

type driftJSON struct {
	Typical float64 `json:"typical"`
	Worst   float64 `json:"worst"`
	Cause   string  `json:"cause,omitempty"`
	Takes   int     `json:"takes"`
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
	Values      []valueJSON           `json:"values"`
	Before      valuesJSON            `json:"before"`
	After       valuesJSON            `json:"after"`
	ByRig       map[string]valuesJSON `json:"by_rig"`
	Worse       []worseJSON           `json:"worse"`
	Roams       int                   `json:"roams,omitempty"`
	Interrupted bool                  `json:"interrupted"`
	Written     bool                  `json:"written"`
}

type valueJSON struct {
	Path   string       `json:"path"`
	Before *json.Number `json:"before"`
	After  *json.Number `json:"after"`
	Low    float64      `json:"low"`
	High   float64      `json:"high"`
	Inert  string       `json:"inert,omitempty"`
}

func newValueJSON(v check.Vary, now, inert string) valueJSON {
	numberOf := func(text string) *json.Number {
		if text == param.Unset {
			return nil
		}
		return new(json.Number(text))
	}
	return valueJSON{v.Path, numberOf(v.Was), numberOf(now), v.Low, v.High, inert}
}

type worseJSON struct {
	Measure string  `json:"measure"`
	Rig     string  `json:"rig,omitempty"`
	Before  float64 `json:"before"`
	After   float64 `json:"after"`
}

func head(s *Subject, limits measure.Limits, scores measure.Scores) headJSON {
	h := headJSON{
		Scene: s.Label, Tape: s.Tape, Hz: s.Hz, Seed: s.Seed,
		Limits: map[string]float64{}, Failed: []failureJSON{}, Untried: limits.Untried(scores).Names(),
	}
	for _, limit := range limits {
		h.Limits[limit.Name()] = limit.Most
	}
	for _, f := range limits.Failures(scores) {
		h.Failed = append(h.Failed, failureJSON{
			Measure: f.Measure.String(), Rig: f.Rig, Value: f.Value, Limit: f.Most, Over: f.Value - f.Most,
			Says: measure.Complaint(f.Measure, f.Value),
		})
	}
	h.Passed = len(h.Failed) == 0
	return h
}

func byName(values measure.Values) valuesJSON {
	named := valuesJSON{}
	for id, name := range measure.Names() {
		named[name] = values[id]
	}
	return named
}

func byRig(scores measure.Scores) map[string]valuesJSON {
	rigs := map[string]valuesJSON{}
	for scope, values := range scores {
		if scope.Rig != "" {
			rigs[scope.Rig] = byName(values)
		}
	}
	return rigs
}

// CheckJSON is [Page.Check] for programs.
func CheckJSON(w io.Writer, s *Subject, r *check.Report, tapes []string) error {
	overall := r.Scores.Overall()
	out := checkJSON{
		headJSON: head(s, r.Limits, r.Scores), Seconds: r.Seconds(measure.Scope{}),
		Measures: byName(overall), ByRig: byRig(r.Scores),
		PullIns: r.PullIns, DeepestPullIn: r.DeepestPullIn, BlendsCutShort: r.BlendsCutShort,
		Drift: driftJSON{r.TypicalDrift(), overall[measure.RateDrift], driftCause(r), r.DriftRuns},
		Rigs:  r.Rigs, NeverShown: neverShown(r), Moments: make([]momentJSON, len(r.Moments)),
	}
	for i, f := range r.Failures {
		out.Failed[i].Next = &nextJSON{editLines(s, &f), s.tuneCommand(f.Vary), f.Hint}
	}
	if s.Recorded {
		out.Recorded, out.NotMeasured = true, []string{measure.RateDrift.String()}
	}
	if s.Roam != nil {
		out.Roam = newRoamJSON(s.Roam)
	}
	for i, m := range r.Moments {
		out.Moments[i] = momentJSON{m.Measure.String(), m.What, m.Cause, m.Run + 1, m.Time, m.Player, m.Camera, m.Rig, m.Source, ""}
	}
	for i, path := range tapes {
		out.Moments[i].Tape = path
	}
	return safejson.Write(w, out)
}

// TuneJSON is [Page.Tune] for programs.
func TuneJSON(w io.Writer, s *Subject, t *Tuning) error {
	out := tuneJSON{
		headJSON: head(s, t.Limits, t.After), Before: byName(t.Before.Overall()), After: byName(t.After.Overall()),
		ByRig: byRig(t.After), Worse: []worseJSON{},
		Interrupted: t.Interrupted, Written: t.Written,
	}
	if s.Roam != nil {
		out.Roams = t.Sets
	}
	for i, v := range t.Varied {
		out.Values = append(out.Values, newValueJSON(v, t.Values[i], t.Inert[i]))
	}
	for _, w := range t.worse() {
		out.Worse = append(out.Worse, worseJSON{w.Measure.String(), w.Rig, w.Before, w.After})
	}
	return safejson.Write(w, out)
}
