package scenestore

// Inputs returns the paths of the files that the scene was last read from: its own, its level's,
// and any that the level names.
func (f *Files) Inputs() []string {
	f.watched.mu.Lock()
	defer f.watched.mu.Unlock()
	var paths []string
	for _, read := range f.watched.stamps {
		paths = append(paths, read.path)
	}
	return paths
}
