package report

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/internal/wording"
	"camtui/model/check"
	"camtui/world/nav"
)

// coverage says where a roam went, and which floors it left out.
func (p *Page) coverage(s *Subject) {
	const mostListed = 4
	roam := s.Roam
	which := "that look playable"
	if s.Scene.Entities[0].Placed {
		which = "that can be reached"
	}
	p.line("%s", p.dim.Render(fmt.Sprintf("covered %s of the %d square metres %s", roam.CoveredShare(), roam.Places, which)))
	rest := roam.LeftOut[min(len(roam.LeftOut), mostListed):]
	for _, region := range roam.LeftOut[:len(roam.LeftOut)-len(rest)] {
		at := check.Rounded(region.At)
		text := fmt.Sprintf("left out %.0f square metres at %.0f,%.0f,%.0f: %s", region.Area/check.SquareMetre, at[0], at[1], at[2], whyLeftOut(region))
		p.line("%s", p.dim.Render(text))
	}
	if len(rest) > 0 {
		p.line("%s", p.dim.Render(fmt.Sprintf("left out %.0f more in %s, which --json lists", totalArea(rest), wording.Count(len(rest), "place"))))
	}
	if roam.Coarseness > 0 {
		text := fmt.Sprintf("some edges were looked at only every %.0f m, so a narrower way may have been missed", roam.Coarseness/100)
		p.paragraph(0, text, p.dim)
	}
}

func whyLeftOut(region nav.Region) string {
	if region.Kind == nav.Playable {
		return "a floor out of reach"
	}
	return region.Kind.String()
}

func totalArea(regions []nav.Region) (squareMetres float64) {
	for _, region := range regions {
		squareMetres += region.Area / check.SquareMetre
	}
	return squareMetres
}

type roamJSON struct {
	Takes        int           `json:"takes"`
	SquareMetres int           `json:"square_metres"`
	CoveredShare float64       `json:"covered_share"`
	LeftOut      []leftOutJSON `json:"left_out"`
	Coarseness   float64       `json:"coarseness,omitempty"`
}

type leftOutJSON struct {
	SquareMetres float64    `json:"square_metres"`
	At           mgl64.Vec3 `json:"at"`
	Why          string     `json:"why"`
}

func newRoamJSON(roam *check.Roam) *roamJSON {
	out := &roamJSON{
		Takes: len(roam.Runs), SquareMetres: roam.Places, CoveredShare: float64(roam.Covered) / float64(roam.Places),
		LeftOut: []leftOutJSON{}, Coarseness: roam.Coarseness,
	}
	for _, region := range roam.LeftOut {
		out.LeftOut = append(out.LeftOut, leftOutJSON{math.Round(region.Area / check.SquareMetre), check.Rounded(region.At), whyLeftOut(region)})
	}
	return out
}
