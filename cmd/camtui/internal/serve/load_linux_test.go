package serve_test

import (
	"bufio"
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"camtui/cmd/camtui/internal/serve/keys"
)

// BenchmarkLoad holds 100 visitors, or a full room, on the default scene at 120x40, each typing a key
// about twice a second. The server is the real program, in a process of its own.
func BenchmarkLoad(b *testing.B) {
	program := filepath.Join(b.TempDir(), "camtui")
	check(b, exec.Command("go", "build", "-o", program, "camtui/cmd/camtui").Run())
	for _, load := range []struct {
		command  string
		visitors int
	}{{"open", 100}, {"room load", 32}} {
		command, visitors := load.command, load.visitors
		b.Run(strings.Fields(command)[0], func(b *testing.B) {
			h := newHost(b)
			server := h.spawn(program)
			resting := server.peakBytes()
			probes := make([]*probe, visitors)
			for i := range probes {
				probes[i] = &probe{seen: make(chan struct{}, 1)}
				probes[i].tty = h.attach(h.one, command, terminalSetup{output: probes[i]}).send(":")
			}
			time.Sleep(2 * time.Second)

			var typists sync.WaitGroup
			start, before := time.Now(), server.cpuTime()
			for i, p := range probes {
				typists.Go(func() { p.typeFor(watched, rand.New(rand.NewPCG(1, uint64(i)))) })
			}
			typists.Wait()
			took := time.Since(start).Seconds()
			b.ReportMetric((server.cpuTime()-before).Seconds()/took, "cores")
			b.ReportMetric((server.peakBytes()-resting)/1e6/float64(visitors), "MB/visitor")
			reportDelays(b, probes, took)
		})
	}
}

func reportDelays(b *testing.B, probes []*probe, seconds float64) {
	var delays []time.Duration
	frames := 0
	for _, p := range probes {
		delays, frames = append(delays, p.delays...), frames+p.counted
	}
	slices.Sort(delays)
	b.ReportMetric(delays[len(delays)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(delays[len(delays)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(float64(frames)/float64(len(probes))/seconds, "frames/s")
	b.ReportMetric(0, "ns/op")
}

// probe types a character that nothing else draws on the : line, and waits for it to come back.
type probe struct {
	*tty
	seen    chan struct{}
	frames  atomic.Int64
	counted int
	delays  []time.Duration
}

const marker = "§"

func (p *probe) Write(frame []byte) (int, error) {
	if p.frames.Add(1); bytes.Contains(frame, []byte(marker)) && len(p.seen) == 0 {
		p.seen <- struct{}{}
	}
	return len(frame), nil
}

func (p *probe) typeFor(d time.Duration, random *rand.Rand) {
	before := p.frames.Load()
	pause := func() { time.Sleep(time.Duration(300+random.IntN(400)) * time.Millisecond) }
	for end := time.Now().Add(d); time.Now().Before(end); {
		pause()
		typed := time.Now()
		p.send(marker)
		select {
		case <-p.seen:
		case <-time.After(d):
		}
		p.delays = append(p.delays, time.Since(typed))
		pause()
		p.send("\x7f")
	}
	p.counted = int(p.frames.Load() - before)
}

type process struct{ pid int }

func (h *host) spawn(program string) process {
	hostKey := filepath.Join(h.dir, "host_key")
	h.HostKey = must(keys.Host(hostKey))
	cmd := exec.Command(program, "serve", "--listen=127.0.0.1:0", "--max-connections=200", "--max-per-address=200",
		"--state-dir", h.StateDir, "--host-key", hostKey, "--authorized-keys", filepath.Join(h.dir, "keys"))
	said := bufio.NewReader(must(cmd.StdoutPipe()))
	check(h.tb, cmd.Start())
	h.tb.Cleanup(func() {
		check(h.tb, cmd.Process.Signal(syscall.SIGTERM))
		check(h.tb, cmd.Wait())
	})
	h.addr = regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(must(said.ReadString('\n')))
	return process{cmd.Process.Pid}
}

func (p process) read(file string) string {
	return string(must(os.ReadFile(fmt.Sprintf("/proc/%d/%s", p.pid, file))))
}

// cpuTime adds utime and stime, which proc_pid_stat(5) gives in hundredths of a second.
func (p process) cpuTime() time.Duration {
	fields := strings.Fields(p.read("stat"))
	return time.Duration(must(strconv.Atoi(fields[13]))+must(strconv.Atoi(fields[14]))) * time.Second / 100
}

func (p process) peakBytes() float64 {
	return 1024 * must(strconv.ParseFloat(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindStringSubmatch(p.read("status"))[1], 64))
}
