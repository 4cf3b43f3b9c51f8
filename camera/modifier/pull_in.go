package modifier

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
)

// The limits on a pull-in, over and above the shot's own movement.
const (
	pullInSpeed        = 900  // cm/s
	pullInAcceleration = 6000 // cm/s²
)

// pullIn spreads a sudden pull-in over time. Collision says where the camera must go, and this takes
// it there through open space. Where there is no such way, it goes at once.
type pullIn struct {
	started bool
	at      mgl64.Vec3 // where it left the camera
	wanted  mgl64.Vec3 // where the boom would have been, with nothing in the way
	took    float64    // the length of collision's pushback
	behind  bool       // the camera is not yet where collision put it
	speed   float64
	route   route
}

// alongWall eases a boom that meets a wall at a shallow angle, where a degree of turn takes much of
// its length. Whatever would hide the pivot still pulls the camera in at once.
func (p *pullIn) alongWall(c clearance, s *camera.State, dt float64) {
	const furthestAside = 60 // from the boom's line, so that the target stays in frame
	goal := s.Location
	reach, lags := p.reach(s, dt)
	at := goal
	if lags && c.open(p.at, goal) {
		lag := p.at.Add(shortened(goal.Sub(p.at), reach)).Sub(goal)
		aside := lag.Cross(unit(goal.Sub(s.Target))).Len()
		eased := goal.Add(lag.Mul(furthestAside / max(aside, furthestAside)))
		if c.open(s.Target, eased) {
			at = eased
		}
	}
	p.place(s, at)
}

// roundObstacle takes the camera round whatever stands between it and where collision put it.
func (p *pullIn) roundObstacle(c clearance, s *camera.State, dt float64) {
	at := s.Location
	reach, lags := p.reach(s, dt)
	if lags && c.reroute(&p.route, p.at, at, s.Target) {
		at = c.travel(&p.route, p.at, at, reach)
	}
	p.place(s, at)
}

// reach returns how far the camera may go on this step, and whether that holds it back.
func (p *pullIn) reach(s *camera.State, dt float64) (length float64, lags bool) {
	wanted := s.Location.Sub(s.Pushback)
	took := s.Pushback.Len()
	ownMove := wanted.Sub(p.wanted).Len()
	sudden := took-p.took > ownMove+pullInSpeed*dt/2
	p.wanted, p.took = wanted, took
	if !p.started || !sudden && !p.behind {
		p.speed, p.route = 0, route{}
		return 0, false
	}
	left := p.route.length(p.at, s.Location)
	p.speed = min(p.speed+pullInAcceleration*dt, pullInSpeed, left/rampSeconds+pullInSpeed/20)
	length = ownMove + p.speed*dt
	return length, length < left
}

func (p *pullIn) place(s *camera.State, at mgl64.Vec3) {
	p.started = true
	p.behind = at != s.Location
	p.at = at
	s.Pushback = s.Pushback.Add(at.Sub(s.Location))
	s.Location = at
}
