package picture

import "github.com/go-gl/mathgl/mgl64"

// vec is a vector that the compiler keeps in registers, for the work done on every pixel.
type vec struct{ x, y, z float64 }

func toVec(v mgl64.Vec3) vec    { return vec{v[0], v[1], v[2]} }
func (a vec) array() mgl64.Vec3 { return mgl64.Vec3{a.x, a.y, a.z} }
func (a vec) dot(b vec) float64 { return a.x*b.x + a.y*b.y + a.z*b.z }

// plus is a + k*b.
func (a vec) plus(k float64, b vec) vec { return vec{a.x + k*b.x, a.y + k*b.y, a.z + k*b.z} }

// toward is the point a share t of the way from a to b.
func (a vec) toward(t float64, b vec) vec { return a.plus(t, b.plus(-1, a)) }

// times multiplies axis by axis.
func (a vec) times(b vec) vec { return vec{a.x * b.x, a.y * b.y, a.z * b.z} }

func (a vec) cross(b vec) vec {
	return vec{a.y*b.z - a.z*b.y, a.z*b.x - a.x*b.z, a.x*b.y - a.y*b.x}
}
