package check

import (
	"math"

	"camtui/camera"
	"camtui/model/measure"
	"camtui/model/sim"
)

// Gauge measures a take a stretch at a time, for a screen that cannot wait for all of it. It plays
// the take twice: the second time is for the drift.
type Gauge struct {
	run      Run
	metering *metering
	rates    *threeRates
	values   measure.Values

	hasOthers, hasDrift bool
}

// NewGauge returns a gauge that has measured nothing yet.
func NewGauge(take *sim.Take, tuning *camera.Setup) *Gauge {
	g := &Gauge{run: Run{Take: take, tuning: tuning}}
	for i := range g.values {
		g.values[i] = math.NaN()
	}
	return g
}

// After returns the measures once some seconds have been played in all, with NaN for those that need more.
func (g *Gauge) After(seconds float64) *measure.Values {
	take := g.run.Take
	first, _ := take.Ticks()
	played := func(r *sim.Runtime) float64 { return float64(r.Tick-first) / float64(r.Hz) }
	if g.metering == nil && seconds > 0 {
		g.metering = g.run.startMetering(measure.Everything)
	}
	for seconds > 0 && !g.hasOthers && played(g.metering.r) <= seconds {
		if !g.metering.next() {
			g.values = g.metering.meter.Result().Values(measure.Scope{})
			g.values[measure.RateDrift], g.hasOthers = math.NaN(), true
		}
	}

	seconds -= take.Seconds()
	if g.rates == nil && seconds > 0 {
		g.rates = g.run.startThreeRates()
	}
	for seconds > 0 && !g.hasDrift && played(g.rates.between.Runtime) <= seconds {
		if result := g.metering.meter.Result(); g.rates.next(-1) {
			g.rates.addTo(result)
		} else {
			g.values[measure.RateDrift], g.hasDrift = result.Values(measure.Scope{})[measure.RateDrift], true
		}
	}
	return &g.values
}
