package files_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"camtui/cmd/camtui/internal/files"
)

func TestAFailedCommitNamesOnlyTheUsersFileAndLeavesNothing(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "a.gif")
	var outputs files.Outputs
	if _, err := outputs.At(path); err != nil {
		t.Fatal(err)
	}
	if err := os.Mkdir(path, 0o777); err != nil {
		t.Fatal(err)
	}
	if _, err := outputs.Commit(); err == nil || !strings.Contains(err.Error(), "a.gif") || strings.Contains(err.Error(), ".camtui-") {
		t.Errorf("got %v", err)
	}
	if left, _ := os.ReadDir(dir); len(left) != 1 {
		t.Errorf("the folder holds %v", left)
	}
}
