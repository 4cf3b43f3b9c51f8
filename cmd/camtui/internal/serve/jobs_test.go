package serve

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"camtui/cmd/camtui/internal/scenestore"
	"camtui/model"
	"camtui/model/check"
)

func TestAJobKeepsWithinTheShareAndHoldsUpNoFrame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const takes, each = 8, 500 * time.Millisecond
		gallery := must(scenestore.NewGallery(must(scenestore.BuiltIn(""))))
		room := must(newLockedWorkspace(scenestore.NewCollection(gallery), "", model.Options{Hz: 60}))
		visitor := must(room.join(t.Context(), ""))
		s := room.workspace.Session.Scene()
		took := make(chan time.Duration)
		go func() {
			start := time.Now()
			make(jobSlots, 1).within(&visitor.cpu)(t.Context(), func(ctx context.Context) {
				must(check.NewRoam(ctx, s, check.RoamOptions{Hz: 2, Takes: takes}, func(float64) { time.Sleep(each) }))
			})
			took <- time.Since(start)
		}()
		time.Sleep(5 * time.Second)
		if held := waited(visitor, time.Millisecond); held != 0 {
			t.Errorf("a frame was held back for %v", held)
		}
		// Half of the burst is free, and the other three seconds of work take four times as long.
		if got := <-took; got < 12*time.Second || got > 13*time.Second {
			t.Errorf("4 s of work took %v", got)
		}
	})
}

func TestAJobEndsWhenItsVisitorLeaves(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // which fails if a goroutine is left
		gallery := must(scenestore.NewGallery(must(scenestore.BuiltIn(""))))
		room := must(newLockedWorkspace(scenestore.NewCollection(gallery), "", model.Options{Hz: 60}))
		visitor := must(room.join(t.Context(), ""))
		full := make(jobSlots)
		visitor.app.Jobs.Around = full.within(&visitor.cpu)
		if err := visitor.app.Do("check"); err != nil {
			t.Fatal(err)
		}
		synctest.Wait()
		visitor.leave()
		if visitor.app.Jobs.Busy() {
			t.Error("the check goes on")
		}
	})
}
