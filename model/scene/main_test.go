package scene_test

import (
	"testing"

	"camtui/internal/testsize"
)

func TestMain(m *testing.M) {
	testsize.LimitRapid(40)
	m.Run()
}
