package xyz_test

import (
	"math"
	"testing"

	"camtui/internal/xyz"
)

func TestSinCosAgreesWithTheStandardLibrary(t *testing.T) {
	for hundredths := -40_000; hundredths <= 40_000; hundredths++ {
		degrees := float64(hundredths) / 100
		sin, cos := xyz.SinCos(degrees)
		wantSin, wantCos := math.Sincos(degrees * math.Pi / 180)
		if math.Hypot(sin-wantSin, cos-wantCos) > 2e-15 {
			t.Fatalf("at %v degrees: %v and %v, want %v and %v", degrees, sin, cos, wantSin, wantCos)
		}
	}
}
