package check

import (
	"context"
	"math"
	"slices"
)

// equations are the normal equations of a step: each row is its coefficients, then its right side.
type equations [][]float64

func (f *fitter) linearise(ctx context.Context, at attempt) equations {
	const nudge = 1e-3 // of a range
	n := len(f.varied)
	points, nudges := make([]point, n), make([]float64, n)
	for i, v := range f.varied {
		nudges[i] = math.Copysign(nudge, (v.Low+v.High)/2-at.point[i])
		points[i] = f.with(at.point, i, at.point[i]+nudges[i]*(v.High-v.Low))
	}
	nudged := f.tryAll(ctx, points)
	rows := make(equations, n)
	for i := range rows {
		rows[i] = make([]float64, n+1)
	}
	slopes, weights := make([][]poseError, n), make([]float64, len(at.errors))
	for tick := range weights {
		weights[tick] = 1 / at.errors[tick].size()
	}
	for i := range slopes {
		slopes[i] = slopesBetween(at.errors, nudged[i].errors, nudges[i])
		distrustSteep(slopes[i], weights)
	}
	for tick, weight := range weights {
		for i := range rows {
			for j := range n {
				rows[i][j] += weight * slopes[i][tick].dot(&slopes[j][tick])
			}
			rows[i][n] -= weight * slopes[i][tick].dot(&at.errors[tick])
		}
	}
	for i, v := range f.varied {
		// A value that presses against the end of its range stays there, and the others move without it.
		pressesLow := at.point[i] == v.Low && rows[i][n] < 0
		pressesHigh := at.point[i] == v.High && rows[i][n] > 0
		if pressesLow || pressesHigh {
			for j := range rows {
				rows[i][j], rows[j][i] = 0, 0
			}
			rows[i][n] = 0
		}
	}
	return rows
}

// slopesBetween returns how each error changes with a value. If the nudged values clash, none does.
func slopesBetween(errors, nudged []poseError, nudge float64) []poseError {
	slopes := make([]poseError, len(errors))
	for tick := range nudged {
		for part := range slopes[tick] {
			slopes[tick][part] = (nudged[tick][part] - errors[tick][part]) / nudge
		}
	}
	return slopes
}

// distrustSteep takes the weight off slopes that are far steeper than most. There a nudge has tipped
// a choice, such as the way round a pillar, and a few such cliffs would bring every step to a halt.
func distrustSteep(slopes []poseError, weights []float64) {
	const timesUsual = 5
	var squares []float64
	for i := range slopes {
		if square := slopes[i].dot(&slopes[i]); square > 1 { // a centimetre over the whole range
			squares = append(squares, square)
		}
	}
	if len(squares) == 0 {
		return
	}
	slices.Sort(squares)
	steepest := timesUsual * timesUsual * squares[len(squares)*3/4]
	for i := range slopes {
		weights[i] /= max(1, math.Pow(slopes[i].dot(&slopes[i])/steepest, 2))
	}
}

// solve is Gauss-Jordan elimination. The damped matrix is positive definite, so it needs no pivoting.
func (e equations) solve(damping float64) []float64 {
	const floor = 1e-9 // keeps a value that has no effect where it is
	n := len(e)
	rows := make(equations, n)
	for i := range rows {
		rows[i] = slices.Clone(e[i])
		rows[i][i] += damping*e[i][i] + floor
	}
	for i, pivot := range rows {
		for j, row := range rows {
			if j == i {
				continue
			}
			factor := row[i] / pivot[i]
			for k := range row {
				row[k] -= factor * pivot[k]
			}
		}
	}
	move := make([]float64, n)
	for i := range move {
		move[i] = rows[i][n] / rows[i][i]
	}
	return move
}
