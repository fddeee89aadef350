package e2e

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestMain(m *testing.M) {
	m.Run()
	closeChromium()
}

var (
	// chromium is the one browser that all tests share. The first to ask for it starts it.
	chromium      = sync.OnceValues(launchChromium)
	closeChromium = func() {}
)

func launchChromium() (context.Context, error) {
	path := findChromium()
	if path == "" {
		return nil, errors.New("no Chromium was found: run .ci/setup")
	}
	flags := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.Flag("hide-scrollbars", true))
	if os.Geteuid() == 0 {
		flags = append(flags, chromedp.NoSandbox)
	}
	ctx, stop := chromedp.NewExecAllocator(context.Background(), flags...)
	ctx, closeBrowser := chromedp.NewContext(ctx)
	closeChromium = func() {
		closeBrowser()
		stop()
	}
	return ctx, chromedp.Do(ctx)
}

// findChromium prefers the headless shell: the same engine, without the cost of a browser window for each tab.
func findChromium() string {
	for _, name := range []string{
		os.Getenv("CHROMIUM"), "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
	} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

// parallelTests holds each *testing.T that has called Parallel, which panics the second time.
var parallelTests sync.Map

// browserTest leaves a test out of go test -short, and otherwise runs it beside the others.
// start calls it, so only a test whose subtests do the starting needs to.
func browserTest(t *testing.T) {
	if testing.Short() {
		t.Skip("needs a browser")
	}
	_, isParallel := parallelTests.Swap(t, true)
	if !isParallel {
		t.Parallel()
	}
}
