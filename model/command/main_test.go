package command

import (
	"testing"

	"camtui/internal/testsize"
)

func TestMain(m *testing.M) {
	testsize.LimitRapid(100)
	m.Run()
}
