package camera

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"camtui/internal/wording"
)

// Limits on the text of a position, which keep exact arithmetic cheap.
const (
	MaxPositionLength   = 200
	MaxPositionExponent = 100
)

// Position is a place in a stack: an exact rational number. The zero value is [FirstPosition].
type Position struct{ value *big.Rat }

// FirstPosition is below every number. The lens stands there.
func FirstPosition() Position { return Position{} }

// At returns a whole position.
func At(whole int64) Position { return Ratio(whole, 1) }

// Ratio returns a position such as 3/2. The denominator must not be 0.
func Ratio(numerator, denominator int64) Position {
	return Position{big.NewRat(numerator, denominator)}
}

// ParsePosition reads "2", "1.5" or "3/2", exactly.
func ParsePosition(text string) (Position, error) {
	refused := fmt.Errorf("position %s is not a number or a fraction such as 3/2, of at most %d characters and with an exponent within %d",
		wording.Quote(text), MaxPositionLength, MaxPositionExponent)
	if len(text) > MaxPositionLength || strings.Trim(text, "0123456789+-./eE ") != "" {
		return Position{}, refused
	}
	// Each side is read alone because big.Rat takes a leading zero in a fraction for octal.
	above, below, isFraction := strings.Cut(text, "/")
	if !isFraction {
		below = "1"
	}
	numerator := parseDecimal(above)
	denominator := parseDecimal(below)
	if numerator == nil || denominator == nil || denominator.Sign() == 0 {
		return Position{}, refused
	}
	position := Position{numerator.Quo(numerator, denominator)}
	if len(position.String()) > MaxPositionLength {
		return Position{}, refused
	}
	return position, nil
}

func parseDecimal(text string) *big.Rat {
	text = strings.ToLower(strings.TrimSpace(text))
	if _, exponent, found := strings.Cut(text, "e"); found {
		if n, err := strconv.Atoi(exponent); err != nil || n < -MaxPositionExponent || n > MaxPositionExponent {
			return nil
		}
	}
	value, ok := new(big.Rat).SetString(text)
	if !ok || strings.Contains(text, "/") {
		return nil
	}
	return value
}

// IsFirst reports whether this is [FirstPosition].
func (p Position) IsFirst() bool { return p.value == nil }

// Compare returns -1, 0 or 1 as p is below, at or above other.
func (p Position) Compare(other Position) int {
	switch {
	case p.IsFirst() && other.IsFirst():
		return 0
	case p.IsFirst():
		return -1
	case other.IsFirst():
		return 1
	}
	return p.value.Cmp(other.value)
}

// String returns "first", "2" or "3/2".
func (p Position) String() string {
	if p.IsFirst() {
		return "first"
	}
	return p.value.RatString()
}

// Next returns the lowest whole position above p, starting from 1.
func (p Position) Next() Position {
	if p.IsFirst() || p.value.Sign() < 0 {
		return At(1)
	}
	return Position{wholeAbove(p.value)}
}

// Between returns a short position above low and below high, or high if they are equal.
func Between(low, high Position) Position {
	switch {
	case low.Compare(high) >= 0:
		return high
	case low.IsFirst():
		below := wholeAbove(new(big.Rat).Neg(high.value))
		return Position{below.Neg(below)}
	}
	if whole := wholeAbove(low.value); whole.Cmp(high.value) < 0 {
		return Position{whole}
	}
	// The mediant of two fractions lies between them, with digits that grow slowly.
	return Position{new(big.Rat).SetFrac(
		new(big.Int).Add(low.value.Num(), high.value.Num()),
		new(big.Int).Add(low.value.Denom(), high.value.Denom()))}
}

func wholeAbove(value *big.Rat) *big.Rat {
	floor := new(big.Int).Div(value.Num(), value.Denom())
	return new(big.Rat).SetInt(floor.Add(floor, big.NewInt(1)))
}
