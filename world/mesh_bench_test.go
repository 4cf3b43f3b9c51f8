package world_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	. "camtui/world"
	. "camtui/world/internal/fixture"
)

// meshReach is the reach of the rays in .ci/peers/mesh-rays.mjs.
const meshReach = 6000

type meshRay struct{ from, dir V3 }

// meshRays gives the OBJ named by CAMTUI_LEVEL and the rays in CAMTUI_RAYS, which
// .ci/peers/mesh-rays.mjs writes. Without them it gives hills, and rays like those.
func meshRays(b *testing.B) (*Level, []meshRay) {
	levelFile, raysFile := os.Getenv("CAMTUI_LEVEL"), os.Getenv("CAMTUI_RAYS")
	var rays []meshRay
	if levelFile == "" && raysFile == "" {
		level := OBJLevel(b, HillsOBJ(224))
		r := Seeded(1)
		for range 50_000 {
			from := PointIn(r, Cuboid(0, 0, 1000, 22400, 22400, 1000))
			from[2] = level.Ground(from) + 150
			rays = append(rays, meshRay{from, V3{r.NormFloat64(), r.NormFloat64(), r.NormFloat64()}.Normalize()})
		}
		return level, rays
	}
	read := func(file string) string {
		data, err := os.ReadFile(file)
		if err != nil {
			b.Fatal("set both CAMTUI_LEVEL and CAMTUI_RAYS: ", err)
		}
		return string(data)
	}
	for line := range strings.Lines(read(raysFile)) {
		var x, y, z, dx, dy, dz float64
		if _, err := fmt.Sscan(line, &x, &y, &z, &dx, &dy, &dz); err != nil {
			b.Fatal(err)
		}
		rays = append(rays, meshRay{V3{x, -z, y}.Mul(100), V3{dx, -dz, dy}})
	}
	level := OBJLevel(b, read(levelFile))
	level.SetPlain(false) // the peer has only the triangles
	return level, rays
}

// timeRays casts one ray to an op, and reports the share that hit.
func timeRays(b *testing.B, cast func(*Level, *meshRay) bool) {
	level, rays := meshRays(b)
	hits, next := 0, 0
	for b.Loop() {
		if cast(level, &rays[next]) {
			hits++
		}
		next = (next + 1) % len(rays)
	}
	b.ReportMetric(float64(hits)/float64(b.N), "hits/op")
}

func BenchmarkMeshRays(b *testing.B) {
	timeRays(b, func(l *Level, r *meshRay) bool {
		_, hit := l.Ray(r.from, r.dir, meshReach)
		return hit
	})
}

// BenchmarkMeshSweeps moves a camera's sphere along a boom of 4 m.
func BenchmarkMeshSweeps(b *testing.B) {
	timeRays(b, func(l *Level, r *meshRay) bool { return l.Sweep(r.from, r.from.Add(r.dir.Mul(400)), 20) < 1 })
}

func BenchmarkMeshSight(b *testing.B) {
	timeRays(b, func(l *Level, r *meshRay) bool { return l.Blocked(r.from, r.dir, meshReach) })
}
