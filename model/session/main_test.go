package session_test

import (
	"testing"

	"camtui/internal/testsize"
)

func TestMain(m *testing.M) {
	testsize.LimitRapid(20)
	m.Run()
}
